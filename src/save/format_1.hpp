/// Saves of format 1, which kept the player, their band and other bands each in a way of its own.
#pragma once

#include <string_view>

namespace ochre {

struct Content;
struct State;

/// Reads the state, and upgrades it. Throws an `Error` if it is damaged.
State unpack_format_1(const Content& content, std::string_view& bytes);

} // namespace ochre
