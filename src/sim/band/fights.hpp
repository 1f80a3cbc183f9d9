/// People in a fight. Left to themselves they stand together or flee. Under fight orders, each
/// member who is ready waits in line for the player's word, while time runs on.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The nearest animal or stranger within range that is out to hurt the person's band, or none.
EntityId foe_of(const World& world, EntityId person, double range_m = 60);
/// Whether the person is in a cave with a foe between them and its mouth.
bool is_cornered(const World& world, EntityId person);

/// For the AI. Each is true if it has set the person going.
bool face_danger(World& world, EntityId person);
bool run_from(World& world, EntityId person, EntityId foe);

/// With no person, it is for the first in line.
Refusal give_fight_order(World& world, FightOrder order);
void set_fight_orders(World& world, bool on);

void note_hurt(World& world, EntityId victim, EntityId culprit, double health);
void note_kill(World& world, EntityId member, SpeciesId species);
/// Runs each minute, and ends a fight once no member has a foe near.
void watch_fight(World& world);

} // namespace ochre
