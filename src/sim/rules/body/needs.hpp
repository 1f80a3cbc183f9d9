/// Thirst, hunger, fatigue and cold.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

constexpr Cause cause_of(Need need) {
    return ForEach<Need, Cause>{{Cause::thirst, Cause::hunger, Cause::fatigue, Cause::cold}}[need];
}

/// In multiples of the energy used at rest: the heat that a chilled body makes by shivering.
inline double shivering(const Person& person) {
    return 1.1 * ramp(95, 70, person.needs[Need::warmth]);
}

/// Runs each minute. Needs drain with effort, except one that an action is filling. With no food
/// left the body burns its fat. An empty need then takes health, which returns while all is well.
void drain_needs(World& world);

inline constexpr double kcal_per_kg_of_fat = 7700;

/// What a person would burn in a day at this effort, if they were warm.
double kcal_a_day(const World& world, EntityId person, double effort);

} // namespace ochre
