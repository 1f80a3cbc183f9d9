/// How a herd answers a threat, by its habits: it charges, rings its young, hides, keeps its
/// distance, or runs.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For a threat that it has noticed. A calm animal that notices one very near is surprised.
void answer_threat(World& world, EntityId id, EntityId threat);

/// It runs, swims or flies from a place.
void flee(World& world, EntityId herd, Vec2 threat);
/// It also picks no fight for a time.
void rout(World& world, EntityId herd, Vec2 threat, Turns wary_for);

/// A herd's decision. False unless it is still alarmed.
bool keeps_defending(World& world, EntityId id);

} // namespace ochre
