/// Ways across country on foot, found by A* at three scales.
#pragma once

#include "world/land.hpp"

#include <vector>

namespace ochre {

/// Nobody swims further from a bank than this by choice.
inline constexpr double longest_swim_m = 80;

/// Whether the straight way between two places keeps well below the crags.
bool is_low_between(const Terrain& terrain, Vec2 from, Vec2 to);

/// Points some 8 km apart that end at `goal`. They keep to valleys where the country is rugged, and
/// go round lakes and the sea. Empty if water or mountains leave no way.
std::vector<Vec2> find_route(const Terrain& terrain, Vec2 from, Vec2 goal);

/// Points about 100 m apart that lead to within `near_m` of `goal`, round what is steep and over
/// water only where that saves much. Empty if no way is found nearby.
std::vector<Vec2> find_path(const Terrain& terrain, Vec2 from, Vec2 goal, double near_m);

/// Points a plot apart, but for any swim, that lead round a cliff or a bay, to `goal` or some way
/// nearer to it. Empty if no way is found nearby.
std::vector<Vec2> find_detour(const Land& land, Vec2 from, Vec2 goal, bool frozen);

/// The longest part of a route that has no fresh water within an hour's walk.
double longest_dry_stretch_m(const Terrain& terrain, Vec2 from, const std::vector<Vec2>& route);

} // namespace ochre
