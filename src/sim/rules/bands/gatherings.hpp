/// Once a year the bands of a country camp together. Those that nobody plays are brought there only
/// when a played one comes near, since only then does it change anything.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each hour.
void hold_gatherings(World& world);

} // namespace ochre
