/// How a craft moves with its rowers, the current and the wind, and what ends it.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// In water, frozen or not, and so not beached.
bool is_launched(const World& world, EntityId craft);

/// Moves a craft for one turn. False once it has come to rest or is gone.
bool float_craft(World& world, EntityId id);

/// For the next `span`, asks a speed through the water of it, and a `helm` from -1 (hard left)
/// to 1.
void row(World& world, EntityId id, double speed_m_s, double helm, Turns span);

/// Each hauls it straight over the nearest water's edge. A craft is left moored when launched.
void launch_craft(World& world, EntityId craft);
void beach_craft(World& world, EntityId craft);

/// Nobody climbs aboard what they would swamp. Boarding puts the person in a free place.
Why check_boarding(const World& world, EntityId person, EntityId craft);
void board(World& world, EntityId person, EntityId craft);

/// At no health it is wrecked.
void damage_craft(World& world, EntityId id, double damage);

} // namespace ochre
