#include "save/envelope.hpp"

#include "core/error.hpp"
#include "core/files.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <cstring>

namespace ochre {
namespace {

constexpr std::size_t format_at = 8;
constexpr std::size_t length_at = 12;
constexpr std::size_t checksum_at = 20;
constexpr std::size_t contents_at = 28;

template <class Number>
Number number_at(std::string_view file, std::size_t offset) {
    Number value = 0;
    std::memcpy(&value, &file[offset], sizeof value);
    return value;
}

void put_at(std::string& file, std::size_t offset, auto value) {
    std::memcpy(&file[offset], &value, sizeof value);
}

/// Of every byte but its own.
std::uint64_t checksum_of(std::string_view file) {
    const auto hash = [](std::string_view part, std::uint64_t seed) {
        return XXH3_64bits_withSeed(part.data(), part.size(), seed);
    };
    return hash(file.substr(contents_at), hash(file.substr(0, checksum_at), 0));
}

} // namespace

std::string seal(std::string_view contents, std::uint32_t format) {
    std::string file(save_magic);
    file.resize(contents_at);
    file += contents;
    put_at(file, format_at, format);
    put_at(file, length_at, std::uint64_t{file.size()});
    put_at(file, checksum_at, checksum_of(file));
    return file;
}

std::string_view unseal(std::string_view file, std::uint32_t format) {
    if (file.empty()) {
        throw Error("the file is empty");
    }
    if (!save_magic.starts_with(file.substr(0, save_magic.size()))) {
        throw Error("not an Ochre save");
    }
    if (file.size() < contents_at) {
        throw Error(fmt::format("truncated: only its first {} bytes are there", file.size()));
    }
    const bool whole = checksum_of(file) == number_at<std::uint64_t>(file, checksum_at);
    if (const auto its = format_of(file); its > format) {
        throw Error(fmt::format("saved by a newer Ochre{} (format {}; this one reads up to {})",
                                whole ? "" : ", or damaged", its, format));
    }
    if (const auto length = number_at<std::uint64_t>(file, length_at); file.size() < length) {
        throw Error(fmt::format("truncated: {} of its {} bytes are there", file.size(), length));
    }
    if (!whole) {
        throw Error("damaged: its checksum doesn't match");
    }
    return file.substr(contents_at);
}

std::uint32_t format_of(std::string_view file) {
    return number_at<std::uint32_t>(file, format_at);
}

} // namespace ochre
