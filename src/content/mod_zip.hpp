/// Mods as zip files. Each function throws an `Error`, and then has left nothing behind.
#pragma once

#include "core/files.hpp"

namespace ochre {

inline constexpr std::uintmax_t largest_unpacked_mod = 256 * megabyte;

/// The same files always give the same zip.
void pack_mod(const Path& folder, const Path& zip);

/// Makes `folder`, which must not exist, from the part of the zip that has the `mod.toml`.
void unpack_mod(const Path& zip, const Path& folder);

} // namespace ochre
