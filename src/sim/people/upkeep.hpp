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

/// Each goes off for it if need be, if the need is below the level.
bool slake_thirst(World& world, EntityId id, double below);
bool find_food(World& world, EntityId id, double below);
/// The same, from what is at hand.
bool take_refreshment(World& world, EntityId id);

} // namespace ochre
