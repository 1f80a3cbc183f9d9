/// The one test of whether an action can be done, shared by menus, scripts and the band's AI.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// With no target, the nearest within reach is meant. A target further off is fine: the person
/// walks there first.
Refusal can_start(const World& world, EntityId person, ActionId action, const Target& target);

/// What must hold for each round of the work: tools, inputs, the target and a use for it.
Refusal can_continue(const World& world, EntityId person, const Action& action,
                     const Target& target);

/// Whether the person is old enough and has been taught, and the place is as the action `needs`.
Why check_circumstance(const World& world, EntityId person, const Action& action);

} // namespace ochre
