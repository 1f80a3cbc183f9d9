/// What the band keeps at its camp.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// In the stores and piles there.
int stock_of(const World& world, const Band& band, ItemId item);
/// The player's targets; and from late summer until spring, what the mods have the band lay in.
std::vector<Stack> stock_wanted(const World& world, const Band& band);

/// Leaves all of the item that they can spare at the camp. True while they are on their way there.
bool deliver(World& world, EntityId person, ItemId item);
/// True if it has set the person going towards a target that isn't met.
bool keep_stock(World& world, EntityId person);

} // namespace ochre
