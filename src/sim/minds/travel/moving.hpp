/// Moving camp when the land is spent.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each day. A played band moves by itself if all are left to their minds, and is otherwise
/// told.
void judge_land(World& world);

} // namespace ochre
