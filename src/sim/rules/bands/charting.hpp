/// How the band comes to know the land.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Adds the land in sight of each person to their band's chart, and the caves that they pass.
void chart_land(World& world);

} // namespace ochre
