/// Traps and fishing. Both draw on the animals that live round about, whether those are individuals
/// or not, so they work the same with nobody near, and what they take is missed.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline constexpr Turns between_trap_rounds = 2 * one_hour;

/// Set traps may catch something. A catch may escape, be stolen, or rot.
void work_traps(World& world);

/// Leaves the catch as a carcass beside the person, and sets the trap again.
void empty_trap(World& world, EntityId person, EntityId trap);

int fish_near(const World& world, Vec2 place);
/// With luck, leaves a fish beside the person.
void try_for_fish(World& world, EntityId person, Vec2 place, double luck);

} // namespace ochre
