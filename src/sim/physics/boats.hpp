/// How a boat moves with its rowers, the current and the wind, and what ends it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Moves a boat for one turn. False once it has come to rest or is gone.
bool float_boat(World& world, EntityId id);

/// For the next `span`, asks a speed through the water of it, and a `helm` from -1 (hard left)
/// to 1.
void row(World& world, EntityId id, double speed_m_s, double helm, Turns span);

/// Each hauls it straight over the nearest water's edge. A boat is left moored when launched.
void launch_boat(World& world, EntityId boat);
void beach_boat(World& world, EntityId boat);

void board(World& world, EntityId person, EntityId boat);

/// At no health it is wrecked.
void damage_boat(World& world, EntityId id, double damage);

} // namespace ochre
