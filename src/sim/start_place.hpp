#pragma once

#include "world/land.hpp"

namespace ochre {

/// Where a scenario's first person stands and faces: on the bank, if what it asks for isn't found.
Outset start_place_of(const Land& land, const Scenario& scenario, const Content& content);

} // namespace ochre
