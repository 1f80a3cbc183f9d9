/// What a tracker makes of a sign.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// In the string table's words: the kind of sign, and with more skill the animal, the way that it
/// went, how long ago, and how many there were.
std::string read_sign(const World& world, const Person& reader, const Sign& sign);

} // namespace ochre
