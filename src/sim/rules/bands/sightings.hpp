/// What a band knows of the game round it: only what its members have seen, or been shown.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The band learns where the herd is now.
void note_herd(World& world, EntityId band, EntityId herd);
/// Or only where it has given itself away.
void note_clue(World& world, EntityId band, EntityId herd, Clue clue, Vec2 place);
void forget_herd(World& world, EntityId band, EntityId herd);
/// None if the band doesn't know of it.
const GameSeen* last_seen(const Band& band, EntityId herd);

/// Notes the game that the person can make out from where they stand.
void look_for_game(World& world, EntityId person);
/// Runs every ten minutes, for each group with someone awake. Old sightings are forgotten.
void watch_for_game(World& world);

} // namespace ochre
