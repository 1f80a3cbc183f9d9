/// Bodies that water holds up. Currents carry them, and people tire and at last drown.
#pragma once

#include "sim/world.hpp"

namespace ochre {

bool is_afloat(const World& world, EntityId id);

/// Call when a body has come into water that may be deep enough, or is on a leg that leads there.
void dip(World& world, EntityId id);

/// The frame-tier system. It attends to a body until that is ashore, aground, or out of sight.
void carry_afloat(World& world);

} // namespace ochre
