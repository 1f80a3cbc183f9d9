/// Loose items, structures and the stock of plots. Burning and regrowth are read from timestamps;
/// the systems here only tidy away what is over.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each falls if `point` is above the ground.
EntityId add_loose(World& world, const Lot& lot, Vec3 point);
EntityId add_built(World& world, StructureId structure, Vec3 point, EntityId owner = {});
/// Gives a structure the store, trap and hull that its kind has. One whose kind has lost its store
/// or hull keeps it, for the sake of what is in it.
void fit_parts(World& world, EntityId id);
/// Takes it out of the world with all that is in it; and puts it back, no older.
StructureOutline fold_structure(World& world, EntityId id);
void unfold_structure(World& world, const StructureOutline& kept);

/// Leaves its salvage, as weathered as it was, and its contents where it stood. Drops any riders.
void break_up(World& world, EntityId structure);

void take_stock(World& world, Cell plot);
void fell(World& world, Cell plot);

/// Removes rotten carcasses, old ashes and structures that have fallen down.
void clear_remains(World& world);

/// Removes what people dropped, threw or pulled down years ago, if it lies in the open and out of
/// every camp. Heirlooms stay, and so does what a map or a scenario put there.
void overgrow_litter(World& world);

/// Drops the record of what has grown back, so that only what people changed is stored.
void forget_regrown(World& world);

/// Makes the entity an unhurt creature that stands at `place`. The caller makes it a person or an
/// animal, and files it.
void add_creature(World& world, EntityId id, SpeciesId species, Vec2 place);

} // namespace ochre
