/// Where bodies are, and the legs that they walk.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Ends a leg where the body now is. A body in the air flies on.
void halt(World& world, EntityId id);

void face(World& world, EntityId id, Vec2 point);

/// Puts a body at a point: on the ground if that is no lower, or else falling.
void put_at(World& world, EntityId id, Vec3 point);

/// Sends a body into the air from where it is.
void launch(World& world, EntityId id, Vec3 velocity);

/// The step of all that is moved turn by turn.
inline constexpr double dt = seconds_per_turn;

} // namespace ochre
