/// What members do at a hunter's signal: lie in wait, go round to the far side of the game, or
/// drive it back to the hunter.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Those who are with the hunter already, following or on a signal.
std::vector<EntityId> hunting_party(const World& world, EntityId hunter);
/// Those whom a signal would reach: the party, or else the nearest few who are fit to hunt.
std::vector<EntityId> within_signal(const World& world, EntityId hunter);

/// For one whose order is a signal. Once the game is gone, they follow the hunter again.
bool heed_signal(World& world, EntityId person);

} // namespace ochre
