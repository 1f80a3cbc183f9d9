/// What each `Deed` needs, and what it does.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For a target that suits the action.
Why check_deed(const World& world, EntityId person, const Action& action, const Target& target);
void do_deed(World& world, EntityId person, const Action& action, const Target& target);

} // namespace ochre
