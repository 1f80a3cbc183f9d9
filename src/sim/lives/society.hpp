/// What passes between people: talk, gifts, teaching, pairing and care.
#pragma once

#include "sim/world.hpp"

namespace ochre {

inline constexpr double friends_from = 40;

double bond_of(const Person& person, EntityId other);
/// For both of them, the more so if the first has charm.
void strengthen_bond(World& world, EntityId person, EntityId other, double by);

/// Whether both are grown, single, of either sex, and no close kin.
bool could_pair(const World& world, EntityId person, EntityId other);
void pair_off(World& world, EntityId person, EntityId other);
/// What the first has most to teach the second, lore before all; or none.
SkillId lesson_for(const World& world, EntityId teacher, EntityId pupil);

/// For the deeds that are done to a person.
Why check_social_deed(const World& world, EntityId person, const Action& action, EntityId other);
void do_social_deed(World& world, EntityId person, const Action& action, EntityId other);

} // namespace ochre
