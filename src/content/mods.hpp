/// Reading what each mod is, and putting mods in load order.
#pragma once

#include "content/content.hpp"
#include "content/dependency.hpp"
#include "content/formats/node.hpp"
#include <map>

namespace ochre {

class Form;

struct Mod {
    ModStamp stamp;
    std::string name;
    std::string about;
    std::vector<std::string> depends;
    /// Its Lua rules, from its folder.
    std::vector<std::string> rules;
    Path folder;
    /// In its `mod.toml`.
    Place place;
    /// Its other TOML files, in order of path.
    std::vector<Path> files;

    std::vector<Dependency> dependencies() const { return {depends.begin(), depends.end()}; }
};

/// The schema of `mod.toml`.
void describe(Form& form, Mod& mod);

inline constexpr std::size_t most_mod_files = 2000;

/// All but hidden files and editors' backups, in order of path. A link that leaves the folder is a
/// problem.
std::vector<Path> files_below(const Path& folder, Problems& problems);
bool is_hidden(const Path& path);

std::optional<Mod> read_mod(const Path& folder, Problems& problems);

/// Keeps the order given, except that a mod comes after those that it depends on.
std::vector<Mod> read_mods(const std::vector<Path>& folders, Problems& problems);

} // namespace ochre
