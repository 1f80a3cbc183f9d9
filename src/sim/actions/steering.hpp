#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Step 2 of the loop: runs the player's action if there is one, and otherwise their input.
void play_turn(World& world);

} // namespace ochre
