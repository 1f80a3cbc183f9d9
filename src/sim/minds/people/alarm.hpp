/// What makes a person drop what they are doing.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// If the person notices the predator, they and those in earshot are interrupted, once for each
/// encounter. One who is asleep, or finds a stalker upon them, is surprised.
void notice_predator(World& world, EntityId person, const fact::Menaced& menace);

} // namespace ochre
