/// The mods that are installed, their order and which of them are on.
#pragma once

#include "content/mods.hpp"
#include "core/paths.hpp"

#include <functional>

namespace ochre {

struct ListedMod {
    Mod mod;
    /// Its folder or zip in the mods folder, or "examples/NAME".
    std::string key;
    bool on = true;
    /// What ships with the game is never edited.
    bool shipped = false;
    bool zipped = false;
    /// What is wrong with its `mod.toml` or its zip.
    std::string problem;
};

/// What changes anything throws an `Error` if it can't.
class ModFolders {
public:
    explicit ModFolders(Paths paths) : paths_(std::move(paths)) {}

    /// Base, then the rest in the user's order. A mod that is new to the list comes last, and is on
    /// unless it is an example.
    std::vector<ListedMod> list() const;
    /// Stores their order, and which are on.
    void arrange(const std::vector<ListedMod>& mods) const;
    /// Those that are on, then `extra`, which may be zips. No folder comes twice.
    std::vector<Path> folders(const std::vector<Path>& extra) const;

    /// Each gives the mod's folder.
    Path make(const std::string& id) const;
    /// A mod with the same id is kept, under a hidden name. Nothing is changed if `check` throws,
    /// which is given the folders that would then be loaded.
    Path install(const Path& zip, const std::function<void(const std::vector<Path>&)>& check) const;

private:
    /// A zip is unpacked into a hidden cache.
    Path folder_of(const Path& mod) const;
    ListedMod examine(const Path& path, std::string key, bool shipped) const;

    Paths paths_;
};

/// Whether it would do as the id of a mod or an entry, in a file's name and in a TOML heading.
bool is_plain_id(std::string_view id);

/// A plain file name, whatever its id and version are.
std::string zip_name_for(const Mod& mod);

} // namespace ochre
