/// Fire in the open. It passes from square to square by the fuel, the wind and the damp, and water
/// stops it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Upwind of its place. False if nothing there will burn.
bool light_wildfire(World& world, Occurrence& fire, Dice& dice);
/// For each minute.
void spread_wildfire(World& world, Occurrence& fire);
/// Runs each day.
void forget_burns(World& world);

} // namespace ochre
