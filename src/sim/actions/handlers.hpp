/// What each `Handler` does. A handler counts from `activity.due`, never from the clock, so that
/// work takes the same number of turns for the player as for anyone else.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Sets the span of the round that begins at `activity.due`, and the first turn that it needs.
void plan_round(const World& world, EntityId person, Activity& activity);

struct Step {
    bool finished = false;
    Refusal refusal;
};

/// Does what is due. If the action goes on, `activity.due` is the next turn that it needs.
Step run_handler(World& world, EntityId person, Activity& activity);

} // namespace ochre
