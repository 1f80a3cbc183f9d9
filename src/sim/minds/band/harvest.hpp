/// Laying in: taking the plenty that the band is camped by, or else what can be hunted, and putting
/// it up to keep.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// True if it has set the person going.
bool lay_in(World& world, EntityId id);
/// Whoever lies in wait springs up.
void close_the_pen(World& world, EntityId pen);

} // namespace ochre
