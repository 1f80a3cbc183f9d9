/// Bodies that water holds up. Currents carry them.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Whether anyone is near enough to the place for what floats there to drift.
bool is_drift_simulated(const World& world, Vec2 place);

/// Call when a body has come into water that may be deep enough, or is on a leg that leads there.
void dip(World& world, EntityId id);

/// The frame-tier system, for boats too. It attends to a body until that is ashore, aground, or
/// out of sight.
void carry_afloat(World& world);

} // namespace ochre
