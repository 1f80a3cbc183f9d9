/// How the band's AI sees to its needs. Each function is true if it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Rests or sleeps on the spot.
bool repose(World& world, EntityId id, Posture posture);
/// Stops their bleeding in the quickest way; unless that alone is `urgent`, cleans and splints too.
bool treat(World& world, EntityId id, bool urgent);

/// Each goes off for it if need be, if the need is below the level.
bool slake_thirst(World& world, EntityId id, double below);
bool find_food(World& world, EntityId id, double below);
/// The same, from what is at hand.
bool take_refreshment(World& world, EntityId id);

/// A traveller who passes water drinks if they have less than `below`, and fills up.
bool carry_water(World& world, EntityId id, double below);

} // namespace ochre
