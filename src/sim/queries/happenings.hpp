/// What the happenings that are on do at a place.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline Works works_of(const World& world, const Occurrence& occurrence) {
    return world.content[occurrence.happening].works;
}

/// The first of that sort, from its sign on; or none.
const Occurrence* occurrence_of(const World& world, Works works);
/// The one that is about this animal, or none.
const Occurrence* occurrence_about(const World& world, EntityId beast);

Weather under_spells(const World& world, Weather weather, Vec2 place);
/// The product of that number over the spells, each by its force there.
double by_spells(const World& world, Vec2 place, double Spell::*factor);

/// How far the water stands above its usual level.
double flood_rise_m(const World& world, Vec2 place);
/// Over land that is usually dry. Nobody has to swim in it.
double flood_depth_m(const World& world, Vec2 place);

/// The middle of the nearest square that is alight, if any is that near.
std::optional<Vec2> flames_near(const World& world, Vec2 place, double within_m);
inline bool is_burnt(const World& world, Vec2 place) {
    return !world.fortune.burnt.empty() &&
           world.fortune.burnt.contains(cell_of(place, fire_square_m));
}

} // namespace ochre
