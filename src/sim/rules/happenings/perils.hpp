/// The happenings that work on people where they stand: flood, thin ice and sickness.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each is for one minute of it.
void flood_land(World& world, Occurrence& flood);
void try_ice(World& world, Occurrence& thaw);
void spread_sickness(World& world, Occurrence& sickness);

/// One of the band falls ill. False if nobody can.
bool begin_sickness(World& world, Occurrence& sickness, Dice& dice);

} // namespace ochre
