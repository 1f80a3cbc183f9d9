/// What each `Handler` does. A handler counts from `activity.due`, never from the clock, so that
/// work takes the same number of turns for the player as for anyone else.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Sets the span of the round that begins at `activity.due`, and the first turn that it needs.
void plan_round(World& world, EntityId person, Activity& activity);

/// Call as the person stops, so that the round can go on from where it was.
void keep_progress(const Content& content, Person& worker, Turns now);

struct Step {
    bool finished = false;
    /// The AI stops here to think, with the work unfinished.
    bool breaks_off = false;
    Refusal refusal;
};

/// Does what is due. If the action goes on, `activity.due` is the next turn that it needs.
Step run_handler(World& world, EntityId person, Activity& activity);

} // namespace ochre
