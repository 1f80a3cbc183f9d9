/// How the band's AI sees to its needs. Each function is true if it has set the person going.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The level at which a need is seen to; and that at which it comes before anything else.
inline constexpr double wanting = 60;
inline constexpr double pressing = 25;

bool restore(World& world, EntityId id, Need need, Posture posture);

/// Drinks or eats, going off for water or food if need be, if either is below the level.
bool see_to_needs(World& world, EntityId id, double below);
/// The same, from what is at hand.
bool take_refreshment(World& world, EntityId id);

} // namespace ochre
