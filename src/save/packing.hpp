/// Values to bytes and back, as a Boost binary archive of fixed-width numbers.
#pragma once

#include "save/save_file.hpp"

namespace ochre {

std::string pack(const SaveHeader& header);
std::string pack(const Content& content, const State& state);

/// Takes what it reads off the front of `bytes`.
SaveHeader unpack_header(std::string_view& bytes, std::uint32_t format);
State unpack_state(const Content& content, std::string_view bytes, std::uint32_t format);

} // namespace ochre
