/// Whole files in and out. Each function throws an `Error` that names the path and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace ochre {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t megabyte = std::uintmax_t{1} << 20U;

/// How saves and recordings start. As in PNG, the odd bytes catch a transfer that treats the file
/// as text.
inline constexpr std::string_view save_magic = "\x89OCHRE\r\n";
inline constexpr std::string_view recording_magic = "\x89OCHREC\n";

std::string read_bytes(const Path& path, std::uintmax_t limit);

/// Reads a text file as editors save it (UTF-8 with or without a byte-order mark, or UTF-16; any
/// line ending) and gives UTF-8 with "\n".
std::string read_text(const Path& path, std::uintmax_t limit = 4 * megabyte);

/// "a saved game" or "a recording", if the file starts as one does; otherwise empty.
std::string_view irreplaceable_kind_of(const Path& path);

/// Throws if the file is a save or a recording, and `bytes` don't start as another does. All that
/// writes a file asks this first, so neither is ever lost to a slip in a name.
void check_replaceable(const Path& path, std::string_view bytes);

/// Writes a temporary file, syncs it and renames it, so `path` is always whole: old or new.
/// A device or a pipe is simply written to.
void write_atomically(const Path& path, std::string_view bytes);

void make_folder(const Path& path);

} // namespace ochre
