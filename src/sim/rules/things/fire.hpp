/// Fires and torches.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Lights the brightest of the action's inputs as their torch.
void kindle(World& world, Person& person, const Action& action);
void add_fuel(World& world, EntityId fire, double hours);

} // namespace ochre
