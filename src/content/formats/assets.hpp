/// Finding the files that mods name, without ever leaving a mod's folder.
#pragma once

#include "core/files.hpp"
#include <optional>
#include <vector>

namespace ochre {

/// The folder's `mod.toml`, in any letter case.
std::optional<Path> manifest_in(const Path& folder);

/// Whether it is, or lies below, the folder, once links are followed.
bool lies_in(const Path& path, const Path& folder);

/// Whether a name could lead out of whatever folder it starts from.
bool leads_outside(std::string name);

/// The file of this name in the first of the folders that has it. As on Windows, either slash and
/// any letter case will do, as will either way of writing an accent.
std::optional<Path> find_asset(const std::vector<Path>& folders, const std::string& name);

/// What one file of a mod names from where it lies, if that is a file of the same mod.
std::optional<Path> file_beside(const Path& file, const std::string& name);

} // namespace ochre
