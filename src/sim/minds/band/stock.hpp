/// What the band keeps at its camp.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// In the stores and piles there.
int stock_of(const World& world, const Band& band, ItemId item);
/// The player's targets; what the mods have the band lay in, in autumn and against a storm; and the
/// material of a ground that it is camped at.
std::vector<Stack> stock_wanted(const World& world, const Band& band);

/// Leaves all of the item that they can spare at the camp. True while they are on their way there.
bool deliver(World& world, EntityId person, ItemId item);
/// One who is at the camp puts away what is bulky, and whatever overloads them.
void unload(World& world, EntityId id);
/// Food goes into the camp's stores while there is room, and the rest at the person's feet.
void put_away(World& world, Vec2 camp, Lot lot, EntityId person);
bool are_stores_full(const World& world, Vec2 camp);
/// True if it has set the person going towards a target that isn't met.
bool keep_stock(World& world, EntityId person);

} // namespace ochre
