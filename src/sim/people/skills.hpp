/// Skills, which run from 0 to 100 and grow with use.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// None if the mods have none.
SkillId skill_for(const Content& content, Knack knack);

double level_of(const Content& content, const Person& person, SkillId skill);
/// Lore is unknown until it has been taught.
bool knows(const Content& content, const Person& person, SkillId skill);
/// A middling level, if the mods have no skill for the knack.
double level_of(const Content& content, const Person& person, Knack knack);
/// The mean of those that the action lists.
double level_for(const Content& content, const Person& person, const Action& action);

/// Closes this share of the gap to 100, and raises `learned` at each fifth level.
void practise(World& world, EntityId person, SkillId skill, double share);
void practise(World& world, EntityId person, Knack knack, double share);

} // namespace ochre
