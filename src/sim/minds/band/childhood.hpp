/// What a child does with the day.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// They copy someone who is at work, or else run about and play. True if it has set them going.
bool play(World& world, EntityId id);

} // namespace ochre
