/// Moving camp when the land is spent.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A level place by fresh water in the valley of this point, or none.
std::optional<Vec2> camp_site_near(const Terrain& terrain, Vec2 place);

/// Runs each day. On autopilot the band moves by itself; otherwise the player is told.
void judge_land(World& world);

} // namespace ochre
