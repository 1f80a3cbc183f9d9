/// A parsed glTF file, for the importer alone. tinygltf checks few indices and no lengths, so all
/// data is fetched through here. Whatever is amiss throws an `Error`.
#pragma once

#include "content/formats/gltf.hpp"
#include "core/error.hpp"
#include <fmt/format.h>
#include <span>
#include <tiny_gltf.h>

namespace ochre {

class GltfFile {
public:
    explicit GltfFile(const Path& file);

    const tinygltf::Model* operator->() const { return &model_; }

    /// The accessor's elements, which must have from `fewest` to `most` numbers. What they lack
    /// of four is 1.
    std::vector<glm::vec4> vectors(int accessor, int fewest, int most);
    std::vector<float> scalars(int accessor) { return numbers(accessor, 1, 1); }
    std::vector<glm::mat4> matrices(int accessor);

    const std::vector<Path>& side_files() const { return side_files_; }

    /// Decoded, and shrunk if it is larger than the game can show.
    Imported::Image image(int index);

private:
    /// Elements in a buffer view.
    struct Run {
        int view = 0;
        std::size_t offset = 0;
        std::size_t count = 0;
        int type = 0;
        bool normalized = false;
    };

    std::vector<float> numbers(int index, int fewest, int most);
    std::span<const unsigned char> view(int index) const;
    /// For the accessor with that index.
    std::vector<float> unpacked(int index, const Run& run, int width) const;

    tinygltf::Model model_;
    std::vector<Path> side_files_;
    /// How much has been unpacked, since a small file can use the same data many times over.
    std::size_t numbers_ = 0;
    std::size_t pixels_ = 0;
};

/// Throws for a file that breaks the format's own rules.
[[noreturn]] void refuse_damaged(std::string_view what);

/// Throws if there are more than `most`.
void check_count(std::size_t count, std::size_t most, std::string_view what);

template <class Entry>
const Entry& entry_of(const std::vector<Entry>& entries, int index, std::string_view kind) {
    if (index < 0 || index >= std::ssize(entries)) {
        refuse_damaged(fmt::format("it lacks {} {}", kind, index));
    }
    return entries[index];
}

/// `usual`, with as many of its numbers replaced as are given.
glm::vec4 vector_of(std::span<const double> given, glm::vec4 usual);

/// `nodes` gives the imported node for each of the file's, or `none`.
std::map<std::string, Imported::Animation> animations_of(GltfFile& file, const Imported& model,
                                                         std::span<const std::uint32_t> nodes);

/// Adds the faces, materials and images of the meshes on the first `shown` of the imported nodes.
void add_meshes(Imported& to, GltfFile& file, std::span<const std::uint32_t> nodes,
                std::size_t shown);

/// Brings a heavy model down to what the game can draw.
void simplify(Imported& model);

} // namespace ochre
