/// What makes a person drop what they are doing.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// If the person notices the predator, they and those in earshot are interrupted, once for each
/// encounter. One who is asleep, or finds a stalker upon them, is surprised.
void notice_predator(World& world, EntityId person, const fact::Menaced& menace);

/// One who is struck by a beast cries out, and those in earshot who aren't yet in the fight think
/// again, even if they were on their guard already.
void cry_out(World& world, EntityId victim, const event::Hurt& hurt);

} // namespace ochre
