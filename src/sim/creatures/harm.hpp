/// Health, death and surprise, for people and animals alike.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A new, unhurt creature standing at `place`. The caller makes it a person or an animal.
EntityId add_creature(World& world, SpeciesId species, Vec2 place);

/// When unhurt; less for the young.
double full_health(const World& world, EntityId creature);

void hurt(World& world, EntityId victim, double damage, Cause cause, EntityId culprit,
          Hit hit = Hit::flank);

/// Stops a creature where it is; one on the wing falls.
void bring_down(World& world, EntityId id);

/// An animal leaves a carcass; a person's body stays where it fell.
void die(World& world, EntityId id, Cause cause, EntityId culprit);

/// Does nothing to a creature that is surprised already.
void surprise(World& world, EntityId id);

void end_surprises(World& world);

/// Runs each hour. People heal with their needs instead.
void heal_animals(World& world);

} // namespace ochre
