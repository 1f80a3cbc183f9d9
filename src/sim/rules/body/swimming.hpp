/// What deep water does to a person.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For each turn of it. They are soaked, they tire, and once spent or out of breath they drown.
void tread_water(World& world, EntityId id);

} // namespace ochre
