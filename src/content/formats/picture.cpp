#include "content/formats/picture.hpp"

#include "core/error.hpp"
#include <fmt/format.h>
#include <memory>
#include <stb/stb_image.h>
#include <stb_image_write.h>

namespace ochre {

Picture decode_picture(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(std::to_address(bytes.begin()));
    const auto size = static_cast<int>(bytes.size());
    Picture picture;
    if ((!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) ||
        stbi_info_from_memory(data, size, &picture.width, &picture.height, nullptr) == 0) {
        throw Error("this is no PNG or JPEG picture; export it as PNG");
    }
    if (std::max(picture.width, picture.height) > widest_picture) {
        throw Error(fmt::format("the picture is {} by {}; scale it to {} pixels a side or fewer",
                                picture.width, picture.height, widest_picture));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &picture.width, &picture.height, nullptr, 4),
        stbi_image_free);
    if (!pixels) {
        throw Error("the picture is damaged; export it again");
    }
    picture.rgba.assign(reinterpret_cast<const char*>(pixels.get()),
                        std::size_t{4} * picture.width * picture.height);
    return picture;
}

Picture read_picture(const Path& path) {
    const std::string bytes = read_bytes(path, 32 * megabyte);
    try {
        return decode_picture(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

std::string png_of(int width, int height, std::string_view pixels) {
    std::string bytes;
    const auto gather = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    const int channels = static_cast<int>(pixels.size()) / (width * height);
    stbi_write_png_to_func(gather, &bytes, width, height, channels, std::to_address(pixels.begin()),
                           channels * width);
    return bytes;
}

void write_picture(const Path& path, int width, int height, std::string_view rgb) {
    write_atomically(path, png_of(width, height, rgb));
}

} // namespace ochre
