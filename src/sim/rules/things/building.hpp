/// Putting structures up.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Puts it up on the person's site, or in place of the structure that is its earlier stage.
void build(World& world, EntityId person, StructureId structure, const Target& target);

} // namespace ochre
