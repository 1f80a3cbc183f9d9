/// The one thing that a headless command draws, where the build can.
#pragma once

#include "game/illustrations.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Illustrations chronicle_pictures(const World& world);

} // namespace ochre
