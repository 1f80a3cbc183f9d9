/// Herds on the attack: running prey down as a pack, stalking it, lunging from water, stooping from
/// the air, and charging a threat.
#pragma once

#include "sim/world.hpp"

namespace ochre {

bool preys_on(const Species& hunter, const Species& prey);

void hunt(World& world, EntityId herd, EntityId quarry);
/// The adult nearest the threat runs at it, and strikes once.
void charge(World& world, EntityId herd, EntityId threat);

/// A herd's decisions. False if it has no attack to go on with; or is not hungry, or finds no prey.
bool keeps_attacking(World& world, EntityId id);
bool goes_hunting(World& world, EntityId id);

/// The nearest member of a herd that is attacking people, within range of a place.
EntityId nearest_assailant(const World& world, Vec2 place, double range_m);

} // namespace ochre
