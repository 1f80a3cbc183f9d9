/// From birth to burial. An infant is no entity: it is carried and fed by a member until it is
/// weaned. The hazard of death is that of mortal illness and old age, which bring an ailment and so
/// give warning; all other deaths come from what happens in the world.
#pragma once

#include "sim/rules/lives/natures.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// In the AI's hands, and carrying nothing. Without a band, they join the player's.
EntityId add_person(World& world, SpeciesId species, Vec2 place, const Founder& founder,
                    EntityId band = {});
/// Takes them into the player's band, and into its chronicle.
void enrol(World& world, EntityId person, int generation);
void set_age(World& world, EntityId person, double years);
/// Takes them out of the world, living or dead.
void remove_person(World& world, EntityId person);

/// Their friends grieve, their infants are fostered, and any lore that was theirs alone is lost.
void mourn(World& world, EntityId person, const event::Died& death);
/// Leaves a grave, and their things beside it.
void bury(World& world, EntityId person);

/// Runs each day: growing, ageing, conception, birth and weaning.
void live_a_day(World& world);
/// Runs each year.
void mark_birthdays(World& world);

/// What the daily rolls for death and conception give over many lives, with no other death.
struct LifeTable {
    double expectancy_y = 0;
    double share_grown = 0;
    double between_births_y = 0;
};

LifeTable life_table(const LifeCourse& life, int lives, Dice dice);

} // namespace ochre
