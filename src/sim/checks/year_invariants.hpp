/// The part of the invariants that is about plenty, happenings, councils, crafts and goals.
#pragma once

#include "sim/state/state.hpp"

namespace ochre {

/// Adds a line for each rule that is broken. It is safe on any state at all.
void check_year(const State& state, std::vector<std::string>& found);

} // namespace ochre
