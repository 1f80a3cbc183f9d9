/// How numbers change in the ranges that are stored. Untouched land is in balance, and stays as the
/// seed made it; a region departs from that by what its stored ranges lack.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each day: births in their season, strays from the rest of the region, losses to predators,
/// and to the lean season or a lack of prey.
void tend_populations(World& world);

/// Runs each year. The old die.
void age_animals(World& world);

} // namespace ochre
