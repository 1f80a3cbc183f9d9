/// The needs that mods add.
#pragma once

#include "sim/state/facts.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// Runs each hour.
void drain_reserves(World& world);
void restore_by_eating(World& world, EntityId person, ItemId food);
void restore_by_work(World& world, EntityId person, const fact::RoundDone& round);

/// Whether eating it would help with one that is low.
bool would_restore(const Content& content, const Person& person, ItemId food);
/// What they take from the person's spirits.
double gloom_of_low_reserves(const Content& content, const Person& person);

} // namespace ochre
