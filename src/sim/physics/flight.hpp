/// Bodies in the air, or sliding. Only gravity and collisions change their velocity.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Where this turn's piece of the parabola ends.
Vec3 end_of_arc(const Body& body);

/// Moves the body to `end`, or to where it lands on the way. True if it lands.
bool fly_to(World& world, EntityId id, Vec3 end);

/// The frame-tier system for all but loose items.
void drop_falling(World& world);

} // namespace ochre
