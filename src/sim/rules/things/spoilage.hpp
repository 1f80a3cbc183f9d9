/// What time does to items. Every lot is aged each hour by the temperature where it is, which is a
/// function of the place and the turn, so it makes no difference who is near.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Against that at 10 degrees: about 2.5 times as fast for each 10 more, and 0 once frozen.
double rate_of_decay(double temperature_c);

/// Runs each hour. It also ends the batches that are ready.
void age_items(World& world);

/// For lots that have been so long under water.
void soak(World& world, EntityId holder, Lots& lots, Turns span);

} // namespace ochre
