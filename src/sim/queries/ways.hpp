/// The path-finder, as each person would use it.
#pragma once

#include "sim/state/world.hpp"
#include "world/path_finder.hpp"

namespace ochre {

/// They go further to keep dry the colder the air is, and as far as they ever would if they fear
/// what is in the water.
PathFinder path_finder_of(const World& world, EntityId person);

/// For weighing one goal against another, with no search: a far way, or one round a cliff, is
/// guessed.
double likely_cost_m(const PathFinder& finder, Vec2 from, Vec2 to, double enough_m = no_way_m);

} // namespace ochre
