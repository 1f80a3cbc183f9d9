/// What members of a played band want, what they think of its leading, and what a player's words
/// do.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each day: wants come and go, opinions drift, and the ill-used may leave.
void tend_loyalty(World& world);

/// Whether the topic can be raised with the member now.
Refusal can_speak(const World& world, EntityId player, EntityId member, TopicId topic);
/// Raises `spoke`.
Refusal speak(World& world, EntityId player, EntityId member, TopicId topic);

} // namespace ochre
