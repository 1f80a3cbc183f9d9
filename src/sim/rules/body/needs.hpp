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

} // namespace ochre
