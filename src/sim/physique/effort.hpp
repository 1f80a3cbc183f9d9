/// How hard a person is working, and how much their load and their state let them do.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// In multiples of the energy used at rest, without shivering.
double effort_of(const World& world, EntityId id, const Person& person);

/// Each multiplies the usual speed, and is 1 for someone who is well and lightly laden.
double walking_pace(const World& world, EntityId id);
double working_pace(const World& world, const Person& person);

/// For a turn of the player's steering: sprinting spends it, and all else restores it.
void spend_stamina(World& world, EntityId id, bool sprinting);

} // namespace ochre
