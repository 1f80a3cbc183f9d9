/// Bands across the continent. The seed gives them until a played band comes within a few regions.
/// From then on they last: far off they hunt, move, bear children, die and split once a day.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// With nobody in it yet, and at home.
EntityId found_band(World& world, Vec2 camp, Dice& dice);
/// One that is away, with so many people and some goods.
EntityId add_band(World& world, Vec2 camp, int count, Dice dice);
/// For one that is away. All that it has goes with it.
void remove_band(World& world, EntityId band);
/// What stood at the old camp is left behind, and what was in it is taken along.
void move_far_camp(World& world, EntityId id, Vec2 site);

/// Those that the seed puts so near, and that haven't been drawn yet.
void draw_bands_near(World& world, Vec2 place, double within_m);
/// For a new game: there is company within two days' walk, if the land allows.
void give_neighbours(World& world, EntityId band);

/// Runs each day.
void tend_bands(World& world);

} // namespace ochre
