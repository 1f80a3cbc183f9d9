/// People in a fight. Left to themselves they stand together or flee. Under fight orders, each
/// member who is ready waits in line for the player's word, while time runs on.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For the AI. Each is true if it has set the person going.
bool face_danger(World& world, EntityId person);
bool run_from(World& world, EntityId person, EntityId foe);
/// Spears what is held in a pen or a mire nearby.
bool finish_off(World& world, EntityId person);
/// Goes with the others after a man-eater, if the band has resolved to.
bool hunt_down(World& world, EntityId person);

/// With no person, it is for the first in line.
Refusal give_fight_order(World& world, EntityId band, FightOrder order);

} // namespace ochre
