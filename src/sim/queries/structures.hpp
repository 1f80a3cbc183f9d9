/// The state of structures and plots, which is read from their timestamps.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool serves_as(const World& world, const Built& built, TagId tag);

/// From 1 when new or repaired, to 0 when it falls down.
double soundness(const World& world, const Built& built);
/// A fire that has gone out.
bool is_ashes(const World& world, const Built& built);

/// Whether a torch, or a burning fire, keeps wild animals from this place.
bool is_by_torch(const World& world, Vec2 place);
bool is_warded(const World& world, Vec2 place);
/// The nearest fire that does, or none.
EntityId warding_fire(const World& world, Vec2 place);

/// The share of its comfort that it still gives, as it weathers.
double upkeep_of(const World& world, const Built& built);

/// Whether it is a structure of a band other than the person's.
bool is_anothers(const World& world, EntityId structure, EntityId person);

/// How many more times the plot's feature can be taken from.
int stock_left(const World& world, Cell plot);

} // namespace ochre
