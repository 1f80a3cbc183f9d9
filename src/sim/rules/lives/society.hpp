/// What passes between people: talk, gifts, teaching, pairing and care.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Whether both are grown, single, of either sex, and no close kin.
bool could_pair(const World& world, EntityId person, EntityId other);
void pair_off(World& world, EntityId person, EntityId other);
void part_from_mate(World& world, EntityId person);
/// What the first has most to teach the second, lore before all; or none.
SkillId lesson_for(const World& world, EntityId teacher, EntityId pupil);

/// It brings them closer, unless they quarrel.
void talk(World& world, EntityId id, EntityId other, const Action& action);
/// For a pupil who has a craft or a lesson to learn. A craft comes first.
void teach(World& world, EntityId teacher, EntityId pupil);

} // namespace ochre
