/// Whole files in and out. Each function throws an `Error` that names the path and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace ochre {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t megabyte = std::uintmax_t{1} << 20U;

std::string read_bytes(const Path& path, std::uintmax_t limit);

/// Reads a text file as editors save it (UTF-8 with or without a byte-order mark, or UTF-16; any
/// line ending) and gives UTF-8 with "\n".
std::string read_text(const Path& path, std::uintmax_t limit = 4 * megabyte);

/// Writes a temporary file, syncs it and renames it, so `path` is always whole: old or new.
/// A device or a pipe is simply written to.
void write_atomically(const Path& path, std::string_view bytes);

void make_folder(const Path& path);

} // namespace ochre
