#include "save/packing.hpp"

#include "save/bytes.hpp"
#include "save/format_1.hpp"

namespace ochre {

std::string pack(const SaveHeader& header) {
    return packed(Content{}, header);
}

std::string pack(const Content& content, const State& state) {
    return packed(content, state);
}

SaveHeader unpack_header(std::string_view& bytes, std::uint32_t format) {
    auto header = unpacked<SaveHeader>(Content{}, bytes, format);
    if (header.date < Turns{}) {
        Reader::malformed();
    }
    return header;
}

State unpack_state(const Content& content, std::string_view bytes, std::uint32_t format) {
    State state =
        format == 1 ? unpack_format_1(content, bytes) : unpacked<State>(content, bytes, format);
    if (!bytes.empty()) {
        Reader::malformed();
    }
    return state;
}

} // namespace ochre
