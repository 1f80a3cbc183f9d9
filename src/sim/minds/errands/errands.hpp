/// How the band's AI gets things done: it asks the planner, and starts the first step that it can.
/// Each function is true if it has set the person going.
#pragma once

#include "sim/minds/planning/planner.hpp"

namespace ochre {

bool start_errand(World& world, EntityId person, ActionId action, const Target& target,
                  int rounds = 0);
bool walk_to(World& world, EntityId person, Vec2 place, Gait gait = Gait::walk);
/// To the nearest dry ground.
bool wade_ashore(World& world, EntityId person);
/// From a store, a pile or a person, walking there if need be.
bool take(World& world, EntityId person, EntityId holder, Stack stack);

/// Passes over any step that must wait, as a hunt does for daylight.
bool follow(World& world, EntityId person, const Plan& plan);
/// Starts the action, or else the first step towards what it lacks.
bool pursue(World& world, EntityId person, const Action& action);
/// The same, on that very target.
bool pursue_on(World& world, EntityId person, ActionId action, const Target& target);
/// Takes the first step towards having so many.
bool obtain(World& world, EntityId person, Stack stack);
/// The same, for what is wanted all the time. Having found no way, they let so long pass.
bool keep_supplied(World& world, EntityId person, Stack stack, Turns patience);
/// The same, only if it can be picked up or taken from a store.
bool fetch(World& world, EntityId person, Stack stack);
/// Builds it at the camp, in the way that would take least time.
bool put_up(World& world, EntityId person, StructureId structure);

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
/// True while they are still on their way to the place. Once there, they face the point.
bool take_place(World& world, EntityId person, Vec2 place, Vec2 faces);
/// Whether one who is about this would put it down for something to see.
bool is_at_leisure(Motive motive);

} // namespace ochre
