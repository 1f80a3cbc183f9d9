/// The first 28 bytes of a save: magic, format version, length and checksum. They stay the same
/// in every format, so any release can tell a newer file from a damaged one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ochre {

std::string seal(std::string_view contents, std::uint32_t format);

/// Throws an `Error` for a file that is foreign, cut short, damaged or newer than `format`.
std::string_view unseal(std::string_view file, std::uint32_t format);

/// Of a file that `unseal` accepts.
std::uint32_t format_of(std::string_view file);

} // namespace ochre
