/// How the band's AI gets things done. It reads the actions' tools, inputs and outputs to find
/// the next step towards a goal, and keeps no plan: after each step it works the goal out again.
/// Each function is true if it has set the person going.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// How far people go for a thing.
inline constexpr double camp_reach_m = 600;

bool start_errand(World& world, EntityId person, ActionId action, const Target& target);
bool walk_to(World& world, EntityId person, Vec2 place);

/// Starts the action, or else the first step towards what it lacks.
bool pursue(World& world, EntityId person, const Action& action);

/// Picks the item up, if one lies near.
bool fetch(World& world, EntityId person, ItemId item);

/// Fetches the item, or pursues an action that gives it.
bool obtain(World& world, EntityId person, ItemId item);

/// Each tries the actions that pass the test in turn.
bool pursue_any(World& world, EntityId person, const auto& wanted) {
    return std::ranges::any_of(world.content.all<Action>(), [&](const Action& action) {
        return wanted(action) && pursue(world, person, action);
    });
}
bool start_any(World& world, EntityId person, const auto& wanted, const Target& target) {
    return std::ranges::any_of(world.content.all<Action>(), [&](const Action& action) {
        return wanted(action) && start_errand(world, person, world.content.id_of(action), target);
    });
}

} // namespace ochre
