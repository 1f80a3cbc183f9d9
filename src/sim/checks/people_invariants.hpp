/// What must hold of hearts, of the story, and of dealings between peoples.
#pragma once

#include "sim/state/state.hpp"

namespace ochre {

void check_people(const State& state, std::vector<std::string>& found);

} // namespace ochre
