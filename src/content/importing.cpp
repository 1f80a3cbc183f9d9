#include "content/importing.hpp"

#include "content/formats/assets.hpp"
#include "content/formats/gltf.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochre {
namespace {

constexpr std::uintmax_t largest_import = 128 * megabyte;

} // namespace

std::string import_file(const Path& file, const Path& mod) {
    if (lies_in(file, mod)) {
        return std::filesystem::relative(file, mod).string();
    }
    std::map<Path, std::string> copies{{file.filename(), read_bytes(file, largest_import)}};
    const std::string ending = lower_case(file.extension().string());
    for (const Path& side :
         ending == ".gltf" || ending == ".glb" ? side_files_of(file) : std::vector<Path>()) {
        const Path name = side.lexically_relative(file.parent_path());
        if (leads_outside(name.string())) {
            throw Error(
                fmt::format("{}: '{}' lies outside its folder; export it with its pictures inside",
                            file.string(), name.string()));
        }
        copies[name] = read_bytes(side, largest_import);
    }
    std::error_code ignored;
    const auto clashes = [&](const Path& folder) {
        return std::ranges::any_of(copies, [&](const auto& copy) {
            return std::filesystem::exists(mod / folder / copy.first, ignored);
        });
    };
    // Mods share one space of file names, so each imports under its own.
    const Path own = "files" / mod.filename();
    Path folder = own;
    for (int number = 2; clashes(folder); ++number) {
        folder = own / std::to_string(number);
    }
    for (const auto& [name, bytes] : copies) {
        make_folder((mod / folder / name).parent_path());
        write_atomically(mod / folder / name, bytes);
    }
    return (folder / file.filename()).string();
}

} // namespace ochre
