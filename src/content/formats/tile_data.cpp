#include "content/formats/tile_data.hpp"

#include "core/text.hpp"
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cstring>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

namespace ochre {
namespace {

/// Empty if it isn't base 64.
std::string from_base64(std::string text) {
    using namespace boost::archive::iterators;
    using Decoder = transform_width<binary_from_base64<std::string::const_iterator>, 8, 6>;
    std::erase_if(text, [](char letter) {
        return letter == '=' || letter == ' ' || letter == '\n' || letter == '\t';
    });
    const std::size_t size = text.size() * 6 / 8;
    text.append((4 - text.size() % 4) % 4, 'A');
    try {
        return std::string(Decoder(text.cbegin()), Decoder(text.cend())).substr(0, size);
    } catch (const dataflow_exception&) {
        return {};
    }
}

/// Empty unless it comes to `size` bytes.
std::string unpacked(std::string packed, std::string_view compression, std::size_t size) {
    std::string raw(size, '\0');
    if (compression == "zstd") {
        return ZSTD_decompress(raw.data(), size, packed.data(), packed.size()) == size ? raw : "";
    }
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    stream.next_out = reinterpret_cast<Bytef*>(raw.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? raw : "";
}

} // namespace

std::vector<std::uint32_t> read_tiles(const XmlFile& file, pugi::xml_node data,
                                      pugi::xml_node chunk, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").value();
    const std::string_view compression = data.attribute("compression").value();
    std::vector<std::uint32_t> tiles;
    if (encoding == "csv") {
        for (const std::string& word : split(chunk.child_value(), ',')) {
            const auto tile = parse_number<std::uint32_t>(word);
            if (!tile) {
                file.refuse(chunk,
                            fmt::format("'{}' is no tile's number; save the map again in Tiled",
                                        clipped(word, 20)));
            }
            tiles.push_back(*tile);
        }
    } else if (encoding == "base64") {
        std::string bytes = from_base64(chunk.child_value());
        bytes = compression.empty() ? bytes : unpacked(bytes, compression, 4 * count);
        for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
            std::memcpy(&tiles.emplace_back(), &bytes[at], 4);
        }
    } else {
        for (const pugi::xml_node tile : chunk.children("tile")) {
            tiles.push_back(tile.attribute("gid").as_uint());
        }
    }
    if (tiles.size() != count) {
        file.refuse(
            chunk,
            fmt::format(
                "this layer has {} tiles that can be read, not {}; save the map again in Tiled",
                tiles.size(), count));
    }
    return tiles;
}

} // namespace ochre
