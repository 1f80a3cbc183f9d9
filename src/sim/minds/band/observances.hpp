/// Rites and mourning. Each is true if it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool attend_rite(World& world, EntityId id);
/// For a while each day, at the grave if that is near.
bool grieve(World& world, EntityId id);

/// Those who aren't about anything that presses put it down.
void call_to_rite(World& world, const Event& event, const event::RiteBegan& news);

} // namespace ochre
