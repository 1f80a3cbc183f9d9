/// How people come to feel about each other.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For both of them, the more so if the first has charm.
void strengthen_bond(World& world, EntityId person, EntityId other, double by);

} // namespace ochre
