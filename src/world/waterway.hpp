/// Ways by water: along rivers, and across lakes and the sea.
#pragma once

#include "world/terrain.hpp"

#include <vector>

namespace ochre {

/// Points where the way turns, from the middle of the water at `from` to the water nearest `goal`.
/// It goes up no river that is faster than `stems_m_s`. Empty if there is no such way.
std::vector<Vec2> find_waterway(const Terrain& terrain, Vec2 from, Vec2 goal, double stems_m_s);

/// Points a few boat's lengths apart, round the bends between two points of a waterway.
std::vector<Vec2> channel_between(const Terrain& terrain, Vec2 from, Vec2 to);

} // namespace ochre
