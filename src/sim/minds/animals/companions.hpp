/// A tame animal follows its master. Once grown it guards them, and hunts with them. Left
/// hungry, it goes wild.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// When a person hits an animal, any grown one that follows them goes after it.
void set_on(World& world, EntityId quarry, const event::Hurt& hurt);

/// A herd's decision. False if it is wild.
bool follows_master(World& world, EntityId id);

/// What grazes stays with the band when its master dies.
void pass_on_stock(World& world, EntityId dead);

void come_to_heel(World& world, EntityId animal);

} // namespace ochre
