/// Herds are individuals only near people. Further off a herd is a count, which the seed gives
/// unless it has lost members; so walking away and back restocks nothing.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Runs each minute. Once someone has moved far enough, herds near people become individuals and
/// those left behind fold back into counts.
void survey_ranges(World& world);

/// Runs each day. Strays from the country round about fill the gaps in herds.
void restock_ranges(World& world);

} // namespace ochre
