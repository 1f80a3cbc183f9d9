/// People's wounds, breaks and ailments: how they come, run their course and are treated.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Where a blow lands on a person.
BodyPart part_hit(const World& world, EntityId person, Hit hit);
/// The share of a blow there that what they wear lets through.
double past_armour(const Content& content, const Person& person, BodyPart part);
/// Records the wound that goes with health just lost. An edge makes it bleed; a hard knock may
/// break a bone.
void injure(World& world, EntityId person, double damage, BodyPart part, Edge edge);

/// It sets in after its usual time. One who has it already is no worse, unless it is a poison.
void fall_ill(World& world, EntityId person, AilmentId id);
void cure(World& world, EntityId person, AilmentId id);
void take_risk(World& world, EntityId person, const Risk& risk, Dice& dice);
/// Gives them the ailment that comes of this trouble, with this chance.
void take_risk(World& world, EntityId person, Trouble trouble, double chance, Dice& dice);

bool would_treat(const World& world, const Person& person, const Effect& effect);
void take_effect(World& world, EntityId person, const Effect& effect);

/// A minute of bleeding and illness. True if either is doing harm, or has killed.
bool suffer(World& world, EntityId id, Person& person);
/// An hour of healing, or of festering.
void heal_injuries(World& world, EntityId id, Person& person);

/// If there are too many, it takes the place of the slightest.
void add_injury(Physique& physique, const Injury& injury);

} // namespace ochre
