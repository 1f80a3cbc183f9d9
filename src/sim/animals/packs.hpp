/// Herds that have prey: choosing it, running it down and feeding.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A pack's decision. False if it has no hunt to start or go on with.
bool goes_hunting(World& world, EntityId pack);

void hunt(World& world, EntityId pack, EntityId quarry);

/// Has the pack run from `threat`, and keep from people for a time.
void rout(World& world, EntityId pack, Vec2 threat, Turns wary_for);

/// The nearest member of a pack that is hunting people, within range of a place.
EntityId nearest_assailant(const World& world, Vec2 place, double range_m);

} // namespace ochre
