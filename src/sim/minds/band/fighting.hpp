/// People in a fight. Left to themselves they stand together or flee. Under fight orders, each
/// member who is ready waits in line for the player's word, while time runs on.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For the AI. Each is true if it has set the person going.
bool face_danger(World& world, EntityId person);
bool run_from(World& world, EntityId person, EntityId foe);

/// With no person, it is for the first in line.
Refusal give_fight_order(World& world, EntityId band, FightOrder order);

} // namespace ochre
