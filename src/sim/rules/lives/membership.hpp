/// Coming into the world and going out of it, and joining a band. Everyone is a soul in their
/// band's chronicle; they are an entity too only while they are in the world.
#pragma once

#include "sim/rules/lives/natures.hpp"

namespace ochre {

/// Adds them to the band's roster, and no more.
SoulIndex add_soul(World& world, EntityId band, const Founder& founder, int generation);
/// Brings a soul into the world, left to their mind and carrying nothing.
EntityId embody(World& world, EntityId band, SoulIndex soul, Vec2 place);
/// Both at once, for a founder.
EntityId add_person(World& world, EntityId band, Vec2 place, const Founder& founder);
/// Moves them to another band with any infant that they carry, and leaves any mate behind.
void change_band(World& world, EntityId person, EntityId band);
/// Takes them out of the world for good, living or dead.
void remove_person(World& world, EntityId person);

/// Takes a living person out of the world with all that they have, until they `come_back`, rested
/// and as healed as the time allows, under the same handle.
Absentee go_away(World& world, EntityId person);
void come_back(World& world, Absentee absentee, Vec2 place);

/// The grown member with the fewest infants, and a woman if there is one.
EntityId foster_parent(const World& world, EntityId band);
/// Sets their size and vigour.
void follow_age(const World& world, Person& person);

} // namespace ochre
