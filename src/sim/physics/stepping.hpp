/// How a person moves for one turn: a step, a climb, a jump or a dodge.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void walk_and_jump(World& world, EntityId id, const Steering& steering);

/// For a turn of the player's steering: sprinting spends it, and all else restores it.
void spend_stamina(World& world, EntityId id, bool sprinting);

} // namespace ochre
