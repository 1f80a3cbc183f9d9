/// Checks a recording headless: its hashes, and the invariants that a soak holds.
#pragma once

#include "game/replayer.hpp"

namespace ochre {

/// A line for each thing that is wrong; none if it replays exactly. `progress` is given the share
/// done. A recording with no ending is run on for two days, to meet what cut it short.
std::vector<std::string> check_replay(Replayer& replayer, Simulation& simulation,
                                      const std::function<void(double)>& progress = {});

} // namespace ochre
