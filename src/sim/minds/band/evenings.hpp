/// The hours round dusk: tales, music and dance at the fire, and talk.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// True if it has set the person going.
bool pass_evening(World& world, EntityId id);

} // namespace ochre
