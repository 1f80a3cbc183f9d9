/// Loose items, structures and the stock of plots. Burning and regrowth are read from timestamps;
/// the two systems here only tidy away what is over.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Each falls if `point` is above the ground.
EntityId add_loose(World& world, const Lot& lot, Vec3 point);
EntityId add_built(World& world, StructureId structure, Vec3 point);

/// Leaves its salvage and its contents where it stood, and drops any riders.
void break_up(World& world, EntityId structure);

bool serves_as(const World& world, const Built& built, TagId tag);

/// From 1 when new or repaired, to 0 when it falls down.
double soundness(const World& world, const Built& built);
/// A fire that has gone out.
bool is_ashes(const World& world, const Built& built);

/// Whether a torch, or a burning fire, keeps wild animals from this place.
bool is_by_torch(const World& world, Vec2 place);
bool is_warded(const World& world, Vec2 place);

/// Whether a structure or a cave keeps the wind and rain off this place.
bool is_sheltered(const World& world, Vec2 place);

/// How many more times the plot's feature can be taken from.
int stock_left(const World& world, Cell plot);
void take_stock(World& world, Cell plot);
void fell(World& world, Cell plot);

/// Removes rotten carcasses, old ashes and structures that have fallen down.
void clear_remains(World& world);

/// Drops the record of what has grown back, so that only what people changed is stored.
void forget_regrown(World& world);

} // namespace ochre
