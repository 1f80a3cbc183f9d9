/// Bodies in the air, or sliding. Only gravity and collisions change their velocity, and for a
/// missile the wind.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Loose items. Their path is swept, so nothing is too fast to hit.
void fly_missiles(World& world);

/// Everything else. A hard landing hurts.
void drop_falling(World& world);

} // namespace ochre
