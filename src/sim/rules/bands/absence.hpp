/// A band that nobody plays goes out of the world when the players have gone, and comes back with
/// the same people and property.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Brings everyone into the world at the camp, with what stands there.
void unfold_band(World& world, EntityId band);
/// Brings so many of its grown people in at a place, and leaves at least one at home. Gives them.
std::vector<EntityId> unfold_party(World& world, EntityId band, Vec2 place, int count);
/// Brings in the one whom it is missing, where they lie.
EntityId unfold_missing(World& world, EntityId band);
/// Takes its people and structures out of the world. It buries its dead.
void fold_band(World& world, EntityId band);

/// Runs every ten minutes: bands near a played one unfold, and those that are left fold.
void survey_bands(World& world);

} // namespace ochre
