/// Thirst, hunger, fatigue and cold.
#pragma once

#include "sim/world.hpp"

namespace ochre {

constexpr Cause cause_of(Need need) {
    constexpr std::array causes{Cause::thirst, Cause::hunger, Cause::fatigue, Cause::cold};
    return causes.at(static_cast<std::size_t>(need));
}

/// In multiples of the energy used at rest: the heat that a chilled body makes by shivering.
inline double shivering(const Person& person) {
    return 1.1 * ramp(95, 70, person.needs[Need::warmth]);
}

/// Takes health slowly, as an empty need or an open wound does. Each time that health has halved it
/// interrupts, whatever the player has chosen, so that no death of this sort comes unwarned.
/// False if the person has died.
bool wane(World& world, EntityId person, double health, Cause cause);

/// Runs each minute. Needs drain with effort, except one that an action is filling. With no food
/// left the body burns its fat. An empty need then takes health, which returns while all is well.
void drain_needs(World& world);

} // namespace ochre
