/// One file holds a whole world; docs/saves.md gives the layout. Every function here throws an
/// `Error` that says what is wrong with a file, and then has changed nothing.
#pragma once

#include "content/content.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "save/time_lapse.hpp"
#include "sim/state/state.hpp"

namespace ochre {

/// Rises whenever the bytes of a save would be read differently.
inline constexpr std::uint32_t save_format = 2;
inline constexpr std::string_view save_extension = ".ochre";

struct Thumbnail {
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    /// Three bytes a pixel, top row first.
    std::string rgb;

    void serialize(auto& archive) {
        archive(width, height, rgb);
        archive.expect(rgb.size() == std::size_t{3} * width * height);
    }
};

/// What a list of saves shows. It can be read without the save's mods.
struct SaveHeader {
    std::string name;
    Turns date;
    /// By the wall clock, since 1970.
    std::int64_t saved_at_ms = 0;
    std::vector<ModStamp> mods;
    Thumbnail thumbnail;
    std::optional<TimeLapse> lapse;

    void serialize(auto& archive) {
        archive(name, date, saved_at_ms, mods, thumbnail);
        if (archive.is_since(2)) {
            archive(lapse);
        }
    }
};

/// A save needs entries that no loaded mod defines. It loads with content that has stand-ins for
/// them.
class MissingContent : public Error {
public:
    MissingContent(std::map<EntryName, int> its_uses, std::vector<std::string> its_mods,
                   const std::string& file = "");

    std::set<EntryName> entries() const;
    /// The first few, with how often the world names each.
    std::string listed() const;

    std::map<EntryName, int> uses;
    /// The mods that it was saved with and that aren't loaded.
    std::vector<std::string> mods;
};

/// Those of the save that aren't loaded.
std::vector<std::string> missing_mods(const Content& content, const SaveHeader& header);

struct Save {
    SaveHeader header;
    State state;
    /// Made to check the state, and worth handing on as a `Simulation`'s kin.
    std::shared_ptr<const Terrain> terrain;
};

std::string encode_save(const Content& content, const State& state, std::string name,
                        Thumbnail thumbnail = {}, const std::optional<TimeLapse>& lapse = {});

/// The state has passed its invariants. For `kin`, see `Terrain`.
Save decode_save(const Content& content, std::string_view bytes, const Terrain* kin = nullptr);

/// Checks the whole file against its checksum, but leaves the world packed.
SaveHeader read_save_header(const Path& path);

Save read_save(const Content& content, const Path& path);

/// If `path` holds a good save already, that is kept as `previous_of(path)`.
void write_save(const Path& path, std::string_view bytes);

Path previous_of(const Path& path);

} // namespace ochre
