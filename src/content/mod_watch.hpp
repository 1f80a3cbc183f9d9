/// Noticing that mods' files have changed.
#pragma once

#include "core/files.hpp"

#include <vector>

namespace ochre {

/// Differs once any file has been added, removed or written.
std::uint64_t stamp_of_files(const std::vector<Path>& folders);

} // namespace ochre
