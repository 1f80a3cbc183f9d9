/// Who answers each fact. A rule never calls a mind, the chronicle or a journey: it reports what
/// has happened, and the table in `reactions.cpp` does the rest, within the same turn.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

Reactions reactions();

} // namespace ochre
