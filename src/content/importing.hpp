/// Bringing a file from anywhere into a mod.
#pragma once

#include "core/files.hpp"

namespace ochre {

/// Copies it, with the buffers and pictures that a model names, and gives its name in the mod.
/// Nothing there is overwritten. Throws an `Error` if it can't.
std::string import_file(const Path& file, const Path& mod);

} // namespace ochre
