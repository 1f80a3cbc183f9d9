/// What those do who have come to another band: visit, rob or raid.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For the AI of one who has come with a party. True if it has set them going.
bool pay_visit(World& world, EntityId person);

/// While no player is at the controls, a member greets a stranger, and asks for teaching, for news
/// of the land, and for a mate if they have none.
void be_civil(World& world, EntityId member, EntityId stranger);

} // namespace ochre
