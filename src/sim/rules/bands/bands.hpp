/// Other bands across the continent. The seed gives them until the player's band comes within a few
/// regions. From then on they are counts that hunt, move, grow and split; and near at hand, people.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

EntityId add_band(World& world, Vec2 camp, int count, Dice dice);

/// Makes so many of it people, round a place.
void unfold_band(World& world, EntityId band, Presence presence, Vec2 place, int count);
/// Takes its people and structures out of the world, and its dead off its count.
void fold_band(World& world, EntityId band);

/// Runs every ten minutes: bands near a member become people, and those that are left fold.
void survey_bands(World& world);
/// Runs each day.
void tend_bands(World& world);

} // namespace ochre
