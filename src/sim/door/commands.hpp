/// Checks a command, and carries it out.
#pragma once

#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Outcome apply_command(World& world, const Command& command);

} // namespace ochre
