/// Striking camp. Members take down what is worth carrying, load themselves with what is worth most
/// for its weight, and cache the food that is left.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// True if it has set the person going, or has a leader wait for the others.
bool pack(World& world, EntityId id);
/// Besides their kit.
double room_for_stores_kg(const World& world, EntityId band);

} // namespace ochre
