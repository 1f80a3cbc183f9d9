/// Herds on the attack: running prey down as a pack, stalking it, lunging from water, stooping from
/// the air, and charging a threat.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void hunt(World& world, EntityId herd, EntityId quarry);
/// The adult nearest the threat runs at it, and strikes once.
void charge(World& world, EntityId herd, EntityId threat);

/// A herd's decisions. False if it has no attack to go on with; or is not hungry, or finds no prey.
bool keeps_attacking(World& world, EntityId id);
bool goes_hunting(World& world, EntityId id);
/// A man-eater circles a camp, and goes for whoever is alone and well away from it.
bool prowls(World& world, EntityId id);

} // namespace ochre
