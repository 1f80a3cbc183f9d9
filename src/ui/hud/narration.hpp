#pragma once

#include "sim/state/world.hpp"
#include "ui/hud/messages.hpp"

namespace ochre {

/// Tells the player of an event, if it is one that they would know of and care about.
void narrate(Messages& messages, const World& world, const Event& event);

} // namespace ochre
