/// Loose items in flight, with drag and wind. Their path is swept, so nothing is too fast to hit.
#pragma once

#include "sim/world.hpp"

namespace ochre {

void fly_missiles(World& world);

} // namespace ochre
