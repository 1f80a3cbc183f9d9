/// The shell commands that show a failed soak again.
#pragma once

#include "app/requests.hpp"

namespace ochre {

/// Replays the black box in that folder.
std::string replay_command(const Surroundings& around, const Path& black_box, bool set_aside);

/// Runs one world of the soak from its start.
std::string rerun_command(const Surroundings& around, const request::Soak& soak,
                          std::uint64_t seed);

} // namespace ochre
