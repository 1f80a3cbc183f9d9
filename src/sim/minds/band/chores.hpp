/// What the band's AI does when nothing presses. Each function is true if it has set the person
/// going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Lights the camp's fire, or feeds it.
bool keep_fire(World& world, EntityId id);

/// Sees to their vital kit, and then to their jobs in order of priority.
bool do_chores(World& world, EntityId id);

} // namespace ochre
