/// Skills, which run from 0 to 100 and grow with use.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Closes this share of the gap to 100, and raises `learned` at each fifth level.
void practise(World& world, EntityId person, SkillId skill, double share);
void practise(World& world, EntityId person, Knack knack, double share);
void practise_climbing(World& world, EntityId person, const fact::Climbed& climb);

} // namespace ochre
