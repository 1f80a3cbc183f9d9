/// The commands that serve scenes, rules, the console and tests.
#pragma once

#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Outcome apply_script_command(World& world, const ScriptCommand& command);

} // namespace ochre
