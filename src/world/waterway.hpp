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
/// The river that flows by a place, as a point of it and the way that it goes; none for still
/// water.
struct Flow {
    Vec2 place;
    Vec2 way;
};
std::optional<Flow> flow_near(const Terrain& terrain, Vec2 place);
/// The water's edge so far down the nearest river, or up it if negative; or as far as it can be
/// followed.
Vec2 along_river(const Terrain& terrain, Vec2 from, double metres);

} // namespace ochre
