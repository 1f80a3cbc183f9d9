/// Plenty at its grounds. Like all other animals, those that gather there are individuals only
/// while people are near: they come in from out of sight, and go off again.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline constexpr Turns between_plenty_rounds = 10 * one_minute;

void gather_plenty(World& world);
/// Counts a round of the action against the ground that it reaps.
void reap(World& world, ActionId action, Vec2 place);
/// The species whose run is passing a place in the water, or none.
SpeciesId run_at(const World& world, Vec2 place, double within_m);
/// What is parted from a herd of the plenty goes when the rest do.
void note_penned(World& world, EntityId pen, const event::Penned& penned);

} // namespace ochre
