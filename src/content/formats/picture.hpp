/// Reading PNG and JPEG, and writing PNG.
#pragma once

#include "core/files.hpp"
#include <string>

namespace ochre {

struct Picture {
    int width = 0;
    int height = 0;
    /// Four bytes a pixel, top row first.
    std::string rgba;
};

inline constexpr int widest_picture = 4096;

/// PNG or JPEG. Throws an `Error` for anything else, or for one that is too large.
Picture decode_picture(std::string_view bytes);
/// The same, with the path in the message.
Picture read_picture(const Path& path);

/// Of three or four bytes a pixel.
std::string png_of(int width, int height, std::string_view pixels);
/// As PNG. Throws an `Error` that names the path.
void write_picture(const Path& path, int width, int height, std::string_view rgb);

} // namespace ochre
