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

/// Whether a structure or a cave keeps the wind and rain off this place.
bool is_sheltered(const World& world, Vec2 place);

/// How many more times the plot's feature can be taken from.
int stock_left(const World& world, Cell plot);

} // namespace ochre
