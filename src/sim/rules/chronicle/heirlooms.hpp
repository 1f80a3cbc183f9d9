/// A fine tool that has been through something gets a name, and is handed down.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A great kill makes an heirloom of the hunter's best tool, and each big one adds to its tale.
void honour_tool(World& world, EntityId person, const fact::Underwent& experience);
void hand_down_heirlooms(World& world, EntityId dead);
/// Runs each day: who has each, and whether a masterly tool has become one.
void keep_heirlooms(World& world);

} // namespace ochre
