/// Moving camp when the land is spent.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each day. On autopilot the band moves by itself; otherwise the player is told.
void judge_land(World& world);

} // namespace ochre
