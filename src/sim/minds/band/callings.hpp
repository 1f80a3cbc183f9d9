/// The jobs that mods add.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// True if one of those that have this priority for the person has set them going.
bool follow_callings(World& world, EntityId id, int priority);

} // namespace ochre
