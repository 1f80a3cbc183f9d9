#pragma once

#include "core/log.hpp"

#include <string>
#include <vector>

namespace ochre {

struct Content;
struct State;
class Terrain;

/// A line for each rule that the state breaks between turns: values are finite and in range,
/// nobody is under the ground, no handle dangles, and nothing waits without a turn to wake on.
/// It is safe on any state at all, so it can vet one that came from a file.
/// It is quicker given `kin`, a terrain that may have the same seed.
std::vector<std::string> find_violations(const Content& content, const State& state,
                                         const Terrain* kin = nullptr);

} // namespace ochre
