/// Step 2 of the loop: for each person who is steered, runs their action if there is one, and
/// otherwise their controls.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void play_turn(World& world);

/// No turn before this has anything for `play_turn` to do.
Turns next_played_turn(const World& world);

} // namespace ochre
