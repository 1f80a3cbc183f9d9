#include "save/packing.hpp"

#include "save/bytes.hpp"

namespace ochre {

std::string pack(const SaveHeader& header) {
    return packed(Content{}, header);
}

std::string pack(const Content& content, const State& state) {
    return packed(content, state);
}

SaveHeader unpack_header(std::string_view& bytes) {
    auto header = unpacked<SaveHeader>(Content{}, bytes);
    if (header.date < Turns{}) {
        Reader::malformed();
    }
    return header;
}

State unpack_state(const Content& content, std::string_view bytes) {
    auto state = unpacked<State>(content, bytes);
    if (!bytes.empty()) {
        Reader::malformed();
    }
    return state;
}

} // namespace ochre
