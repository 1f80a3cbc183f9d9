/// A young animal that is fed follows whoever fed it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

Why check_feeding(const World& world, EntityId animal);
void feed_by_hand(World& world, EntityId person, EntityId animal);

} // namespace ochre
