/// Parties from other bands that come to the player's: to visit, to rob or to raid.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// One member of each group that is within hail of one another.
std::vector<EntityId> parties_of(const World& world);

/// Has a few of the band appear some way from a member. What for follows from its regard.
void send_party(World& world, EntityId band, EntityId member);
/// Runs each hour, with one roll for each party, however many are in it.
void check_encounters(World& world);

/// For the AI of one who has come with a party. True if it has set them going.
bool pay_visit(World& world, EntityId person);

} // namespace ochre
