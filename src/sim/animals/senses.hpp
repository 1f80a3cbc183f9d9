/// What herds notice, and how they answer it. A herd looks round on a whole second, and then
/// sleeps until the first moment at which anything could have come into range.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The second-tier system.
void sense_surroundings(World& world);

/// Has every herd look round at once, because something has appeared, jumped or left its work.
void rouse_senses(World& world);

/// For a herd that has begun to run: it, and those that fear it, look round at once.
void rouse_senses(World& world, EntityId runner);

/// For a herd whose dash is over: runs on if it still sees a threat.
bool keeps_fleeing(World& world, EntityId herd);

/// One of the herd, perhaps dead now, has been hurt by `culprit`.
void answer_attack(World& world, EntityId herd, EntityId victim, EntityId culprit);

} // namespace ochre
