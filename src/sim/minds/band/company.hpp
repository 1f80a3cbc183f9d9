/// How people bear themselves among those of other bands.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// At a gathering, in place of chores. True if it has set them going.
bool mingle(World& world, EntityId id);
/// Runs each minute: those of other bands stop work to watch a player who comes armed.
void watch_comers(World& world);

} // namespace ochre
