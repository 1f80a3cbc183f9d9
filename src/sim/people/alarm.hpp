/// What makes a person drop what they are doing.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// People notice a predator this near; a sleeper only much nearer.
inline constexpr double danger_m = 35;

/// Stops the person's action. For the player's body it raises `interrupted`, busy or idle, and ends
/// any journey and pauses the queue, unless the player has chosen to ignore that cause.
void interrupt(World& world, EntityId person, Cause cause, EntityId source);
/// The same, but it can't be ignored. The event's amount is the health that is left.
void warn_of_death(World& world, EntityId person, Cause cause);

/// If the person notices the predator, they and those in earshot are interrupted, once for each
/// encounter. One who is asleep, or finds a stalker upon them, is surprised.
void notice_predator(World& world, EntityId person, EntityId predator, double distance_m);

} // namespace ochre
