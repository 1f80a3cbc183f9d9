/// Parties from other bands that come to a played one: to visit, to rob or to raid.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Has a few of the band appear some way from a member. What for follows from its regard, but
/// one who comes alone comes in peace.
void send_party(World& world, EntityId band, EntityId member, bool alone = false);
/// Runs each hour, with one roll for each party, however many are in it.
void check_encounters(World& world);

} // namespace ochre
