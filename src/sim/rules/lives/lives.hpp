/// From birth to burial. An infant is no entity: it is carried and fed by a member until it is
/// weaned. The hazard of death is that of mortal illness and old age, which bring an ailment and so
/// give warning; all other deaths come from what happens in the world.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void set_age(World& world, EntityId person, double years);

/// Their friends grieve, their infants are fostered, and any lore that was theirs alone is lost.
void mourn(World& world, EntityId person, const event::Died& death);
/// Leaves a grave, and beside it their things but for any clothes that they are buried in.
void bury(World& world, EntityId person, bool in_clothes);

/// Runs each day: growing, ageing, conception, birth and weaning.
void live_a_day(World& world);
/// Runs each year.
void mark_birthdays(World& world);

double yearly_hazard(const Hazard& hazard, double age);

/// What the daily rolls for death and conception give over many lives, with no other death.
struct LifeTable {
    double expectancy_y = 0;
    double share_grown = 0;
    double between_births_y = 0;
};

LifeTable life_table(const LifeCourse& life, int lives, Dice dice);

} // namespace ochre
