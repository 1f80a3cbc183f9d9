/// What landings and missiles do.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The height that would kill is drawn for each fall, from a log-logistic curve.
void suffer_landing(World& world, EntityId id, const event::Landed& landing);

/// The missile wounds any victim, and may break or stay fast in it. If it does either, it is gone.
void strike(World& world, EntityId id, const fact::Struck& hit);

/// Once a second.
void suffer_burn(World& world, EntityId person);

} // namespace ochre
