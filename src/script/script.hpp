/// Lua scripts that drive a simulation through its door. assets/game.d.lua describes the API.
#pragma once

#include "sim/simulation.hpp"

#include <iosfwd>

namespace ochre {

/// Runs the script to its end, with `print` going to `output`. It can't reach files or other
/// programs. A Lua error is thrown as an `Error` that starts with `name` and the line. So is a
/// failure of a mod's rules, at the end, unless the script listens for `rule_failed`.
void run_script(Simulation& simulation, std::string_view source, const std::string& name,
                std::ostream& output);

} // namespace ochre
