/// What people make for their hearts' sake.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// One who wants an ornament makes it, if they can; and a painter in a cave paints. True if it has
/// set them going.
bool follow_fancy(World& world, EntityId id);

} // namespace ochre
