/// What minds do about the drives, needs and dangers that mods add. Each function is true if
/// it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool meet_needs(World& world, EntityId id);
/// Asks the mods' rules what the drive would have them do.
bool follow_prompting(World& world, EntityId id, const Drive& drive);
/// By the shortest way to a place that is in none.
bool leave_zones(World& world, EntityId id);

} // namespace ochre
