/// How crafts are found, passed on and lost. One is found once somebody has been placed to think of
/// it on enough days: with the material in hand, the skill, the sight and the need.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each gives any lore that its actions need too. The first is no news to anyone.
void know_already(World& world, EntityId id, CraftId craft);
void learn_craft(World& world, EntityId person, CraftId craft);
/// What is known in the land of their camp, and this share of the rest: the same for all their
/// band.
void know_basics(World& world, EntityId person, double beyond);
/// A child who is weaned has grown up with what all the grown know.
void grow_up_with_crafts(World& world, EntityId child);
/// One that the first knows and the second doesn't, or none.
CraftId craft_to_teach(const World& world, const Person& teacher, const Person& pupil);

/// Runs every few hours.
void ponder_crafts(World& world);
void handle_material(World& world, EntityId person, const event::Gained& gain);
/// Whoever is near may pick up the craft of the work.
void watch_work(World& world, EntityId worker, const fact::RoundDone& round);
void lose_crafts(World& world, EntityId dead);

} // namespace ochre
