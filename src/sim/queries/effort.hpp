/// How hard a person is working, and how much their load and their state let them do.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// In multiples of the energy used at rest, without shivering.
double effort_of(const World& world, EntityId id, const Person& person);

/// Each multiplies the usual speed, and is 1 for someone who is well and lightly laden.
double walking_pace(const World& world, EntityId id);
double working_pace(const World& world, const Person& person);

/// How far a person could swim through still water before they are spent.
double swimming_range_m(const World& world, EntityId id);

/// What a turn of sprinting spends.
double stamina_each_turn(const World& world, EntityId id);
/// From 0 to 100.
double stamina_of(const World& world, EntityId id);
/// Or was a moment ago.
inline bool is_sprinting(const World& world, const Person& person) {
    constexpr Turns lingers = 2 * one_second;
    return person.physique.sprints_until > Turns{} &&
           world.now <= person.physique.sprints_until + lingers;
}

} // namespace ochre
