/// A young animal that is fed follows whoever fed it. Once grown it guards them, and hunts with
/// them. Left hungry, it goes wild.
#pragma once

#include "sim/world.hpp"

namespace ochre {

Why check_feeding(const World& world, EntityId animal);
void feed_by_hand(World& world, EntityId person, EntityId animal);

/// The person has hit this animal, so any grown one that follows them goes after it.
void set_on(World& world, EntityId person, EntityId quarry);

/// A herd's decision. False if it is wild.
bool follows_master(World& world, EntityId id);

} // namespace ochre
