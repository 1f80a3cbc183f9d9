/// The course of an action: the walk to its target, then its handler's steps.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs `can_start`, and if it passes, replaces whatever the person was doing.
Refusal start_action(World& world, EntityId person, ActionId action, Target target, int rounds = 0,
                     Gait gait = Gait::walk);

/// Runs the step that is due.
void continue_action(World& world, EntityId person);

/// Nothing is lost: the round keeps its progress, and inputs are used only when it ends.
/// One who isn't steered thinks again on the next turn, whether or not there was an action.
void stop_action(World& world, EntityId person, const Refusal& why = {});

/// Whether they are as near to it as whatever stands there allows.
bool has_reached(const World& world, EntityId person, Vec2 place);

} // namespace ochre
