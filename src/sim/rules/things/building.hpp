/// Putting structures up.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Puts it up on the person's site, or in place of the structure that is its earlier stage.
/// It is as weathered as what it is made of.
void build(World& world, EntityId person, StructureId structure, const Target& target,
           const Lots& used);

} // namespace ochre
