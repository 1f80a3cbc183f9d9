/// Finding mods, and putting them in load order.
#pragma once

#include "content/content.hpp"
#include "content/node.hpp"
#include "core/paths.hpp"

namespace ochre {

struct Mod {
    ModStamp stamp;
    std::string name;
    std::vector<std::string> depends;
    /// Its `mod.toml`.
    Place place;
    /// Its other TOML files, in order of path.
    std::vector<Path> files;
};

/// Base, then each mod in the user's mods folder by name, then `extra`. No folder comes twice.
std::vector<Path> mod_folders(const Paths& paths, const std::vector<Path>& extra);

/// Keeps the order given, except that a mod comes after those that it depends on.
std::vector<Mod> read_mods(const std::vector<Path>& folders, Problems& problems);

} // namespace ochre
