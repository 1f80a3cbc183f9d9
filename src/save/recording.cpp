#include "save/recording.hpp"

#include "core/fields.hpp"
#include "save/bytes.hpp"

#include <cstring>
#include <fmt/format.h>
#include <xxhash.h>

namespace ochre {
namespace {

/// Walks a command field by field, so that a new one is recorded with no code of its own.
template <class AnyArchive>
struct Fieldwise {
    AnyArchive& archive;

    template <class Value>
    void operator()(Value& value) const {
        if constexpr (!std::is_aggregate_v<Value> || requires { value.serialize(archive); }) {
            archive(value);
        } else {
            each_field(value, *this);
        }
    }
    template <class Entry>
    void operator()(Id<Entry>& id) const {
        archive(id);
    }
    template <class... Cases>
    void operator()(std::variant<Cases...>& value) const {
        auto index = static_cast<std::uint8_t>(value.index());
        archive(index);
        archive.expect(index < sizeof...(Cases));
        choose_case(value, index);
        std::visit(*this, value);
    }
};

struct PackedEntry {
    RecordingEntry entry;

    template <class AnyArchive>
    void serialize(AnyArchive& archive) {
        Fieldwise<AnyArchive>{archive}(entry);
    }
};

std::uint32_t frame_checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(XXH3_64bits(bytes.data(), bytes.size()));
}

std::string bytes_of(std::uint32_t number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes[offset], sizeof number);
    return number;
}

std::optional<std::string_view> take_frame(std::string_view& bytes) {
    constexpr std::size_t head = 8;
    if (bytes.size() < head || word_at(bytes, 0) > bytes.size() - head) {
        return std::nullopt;
    }
    const std::string_view frame = bytes.substr(head, word_at(bytes, 0));
    if (frame_checksum(frame) != word_at(bytes, 4)) {
        throw Error("damaged: a checksum doesn't match");
    }
    bytes.remove_prefix(head + frame.size());
    return frame;
}

} // namespace

std::string framed(std::string_view bytes) {
    return (bytes_of(static_cast<std::uint32_t>(bytes.size())) + bytes_of(frame_checksum(bytes)))
        .append(bytes);
}

std::string encode_preamble(const Preamble& preamble) {
    return std::string(recording_magic) + bytes_of(recording_format) +
           framed(packed(Content{}, preamble));
}

std::string encode_entry(const Content& content, const RecordingEntry& entry) {
    return framed(packed(content, PackedEntry{entry}));
}

Preamble decode_preamble(std::string_view& bytes) {
    constexpr std::size_t head = recording_magic.size() + sizeof recording_format;
    if (bytes.empty()) {
        throw Error("the file is empty");
    }
    if (!recording_magic.starts_with(bytes.substr(0, recording_magic.size()))) {
        throw Error("not an Ochre recording; make one with --record");
    }
    const std::uint32_t format =
        bytes.size() < head ? recording_format : word_at(bytes, recording_magic.size());
    if (format > 0 && format < recording_format) {
        throw Error(fmt::format("recorded by an older Ochre (format {}; this one reads {}), whose "
                                "rules were different; replay it with that one",
                                format, recording_format));
    }
    if (format != recording_format) {
        throw Error(
            fmt::format("recorded by a newer Ochre, or damaged (format {}; this one reads {})",
                        format, recording_format));
    }
    bytes.remove_prefix(std::min(head, bytes.size()));
    std::optional<std::string_view> frame = take_frame(bytes);
    if (!frame) {
        throw Error("truncated: the save that it starts from isn't all there");
    }
    return unpacked<Preamble>(Content{}, *frame);
}

std::optional<RecordingEntry> decode_entry(const Content& content, std::string_view& bytes) {
    std::optional<std::string_view> frame = take_frame(bytes);
    if (!frame) {
        return std::nullopt;
    }
    RecordingEntry entry = unpacked<PackedEntry>(content, *frame).entry;
    if (!frame->empty()) {
        Reader::malformed();
    }
    return entry;
}

} // namespace ochre
