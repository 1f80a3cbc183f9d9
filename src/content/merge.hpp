/// Laying the mods' tables over each other. Four keys belong to this step and to no schema: `like`
/// starts an entry from another, `was` gives one a new id, `remove` takes one out, and `if_mod`
/// makes one depend on a mod.
#pragma once

#include "content/mods.hpp"
#include "content/reading_form.hpp"

namespace ochre {

/// One kind's tables, by id.
using Tables = std::map<std::string, Node>;

/// Where the text of TOML files comes from. An editor keeps one, so that its unsaved drafts stand
/// in for files, and files that haven't changed aren't parsed again.
class Sources {
public:
    std::map<Path, std::string> drafts;

    const Node& parsed(const Path& path, Problems& problems);
    /// As last read.
    std::size_t size_of(const Path& path) const { return parsed_.at(path).text.size(); }

private:
    struct Parsed {
        std::string text;
        Node root;
        std::vector<std::string> problems;
    };
    std::map<Path, Parsed> parsed_;
};

struct Merged {
    /// In load order.
    std::vector<Mod> mods;
    /// By kind. Each is laid over the one that it is `like`.
    std::map<std::string, Tables> tables;
    /// Which entry each is `like`.
    std::map<EntryName, std::string> likes;
    Known known;

    /// None for a place that is in no mod.
    const Mod* mod_at(const Place& place) const;
};

inline constexpr std::size_t most_entries = 100'000;
inline constexpr std::size_t most_values = 4'000'000;

/// The names of all kinds of entry.
std::vector<std::string> kinds();

Merged merge_mods(const std::vector<Path>& folders, Sources& sources, Problems& problems);

} // namespace ochre
