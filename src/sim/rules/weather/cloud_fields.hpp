/// The weather keeps a field of clouds over each group of people, and none elsewhere.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Over each living person who has none. `flat` has no weather, and gets none.
void form_clouds(World& world);

/// The frame-tier system. A field whose leg has ended follows its people and lays another with the
/// wind, or dissolves if they have gone.
void drift_clouds(World& world);

} // namespace ochre
