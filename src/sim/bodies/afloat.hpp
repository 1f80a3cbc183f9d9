/// Bodies that water holds up. Currents carry them, and people tire and at last drown.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Of the speed on land, for one who wades or swims.
inline constexpr double going_in_water = 0.5;

bool is_afloat(const World& world, EntityId id);

/// How far a person could swim through still water before they are spent.
double swimming_range_m(const World& world, EntityId id);

/// Whether anyone is near enough to the place for what floats there to drift.
bool is_watched(const World& world, Vec2 place);

/// Call when a body has come into water that may be deep enough, or is on a leg that leads there.
void dip(World& world, EntityId id);

/// The frame-tier system, for crafts too. It attends to a body until that is ashore, aground, or
/// out of sight.
void carry_afloat(World& world);

} // namespace ochre
