/// What fire and flood do to a camp.
#pragma once

#include "sim/state/world.hpp"

#include <functional>

namespace ochre {

/// Destroys the piles, and the structures with all that is in them, that are `reached`. One that
/// never weathers is only emptied, and what is buried outlasts fire.
void ruin_all(World& world, const std::function<bool(EntityId)>& reached, bool by_fire);

} // namespace ochre
