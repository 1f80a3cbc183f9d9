/// How the band's AI sees to its needs. Each function is true if it has set the person going.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The level at which a need is seen to; and that at which it comes before anything else.
inline constexpr double wanting = 60;
inline constexpr double pressing = 25;

/// Rests or sleeps on the spot.
bool repose(World& world, EntityId id, Posture posture);
/// Stops their bleeding in the quickest way; unless that alone is `urgent`, cleans and splints too.
bool treat(World& world, EntityId id, bool urgent);

/// Drinks or eats, going off for water or food if need be, if either is below the level.
bool see_to_needs(World& world, EntityId id, double below);
/// The same, from what is at hand.
bool take_refreshment(World& world, EntityId id);

} // namespace ochre
