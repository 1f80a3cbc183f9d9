/// Making a goal from what this world has. Its place is what tales and guesses would give: the
/// right valley, and no more.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// None if there is no such thing within a band's reach.
std::optional<Pursuit> make_pursuit(const World& world, EntityId band, GoalId goal);

} // namespace ochre
