/// The `row` handler. Done to a boat, it is steered by the player's movement controls until they
/// stop. Done to water, it takes the boat that the person rides to that place.
#pragma once

#include "sim/actions/handlers.hpp"

namespace ochre {

Why check_rowing(const World& world, EntityId person, const Action& action, const Target& target);
/// How long it should take; nothing if it is steered by hand.
Turns rowing_time(const World& world, EntityId person, const Action& action, const Target& target);
Step row_on(World& world, EntityId person, const Action& action, Activity& activity);

} // namespace ochre
