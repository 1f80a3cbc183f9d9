/// How a band is faring, noted as time goes by: its charts, its winters, its harvests and who
/// leads.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs every ten days. Older tallies are thinned out, so that they never fill memory.
void take_tally(World& world);
/// Runs each day.
void review_day(World& world);

} // namespace ochre
