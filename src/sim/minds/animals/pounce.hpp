/// How a big cat fights a person: it crouches some way off as its attack starts, springs in the
/// last third of a second, and draws off again once it is free.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// It leaves the ground this long after its attack starts.
inline constexpr Turns springs_after{10};

/// Call every five turns. False where it would only run its quarry down: that is no person, or is
/// far off, or running.
bool keeps_pouncing(World& world, EntityId beast, EntityId quarry);

} // namespace ochre
