/// Health, death and surprise, for people and animals alike.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void hurt(World& world, EntityId victim, double damage, Cause cause, EntityId culprit,
          Hit hit = Hit::flank);

/// Stops a creature where it is; one on the wing falls.
void bring_down(World& world, EntityId id);

void die(World& world, EntityId id, Cause cause, EntityId culprit);

/// Does nothing to a creature that is surprised already.
void surprise(World& world, EntityId id);

void end_surprises(World& world);

/// Runs each hour. People heal with their needs instead.
void heal_animals(World& world);

/// Takes health slowly, as an empty need or an open wound does. Each time that health has halved it
/// interrupts, whatever the player has chosen, so that no death of this sort comes unwarned.
/// False if the person has died.
bool drain_health(World& world, EntityId person, double health, Cause cause);

} // namespace ochre
