/// Bodies in the air, or sliding. Only gravity and collisions change their velocity.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Where this turn's piece of the parabola ends.
Vec3 end_of_arc(const Body& body);

/// Moves the body to `end`, or to where it lands on the way. Gives its downward speed if it lands.
std::optional<double> fly_to(World& world, EntityId id, Vec3 end);

/// The frame-tier system for all but loose items. A hard landing hurts.
void drop_falling(World& world);

} // namespace ochre
