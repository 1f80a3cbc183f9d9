/// How the band comes to know the land.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Adds the land in sight of each person to their band's chart, and the caves that they pass.
void chart_land(World& world);
void chart_as_seen(Chart& chart, Vec2 from, double within_m);

/// Runs each day. As its season nears, a member may come on what tells of a ground far off.
void read_signs_of_plenty(World& world);
/// Charts every ground that is so near the place. Gives how many were not known for sure.
int reveal_grounds(World& world, EntityId band, Vec2 place, double within_m);

} // namespace ochre
