/// Landmarks are seen from afar, and named at the first visit.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// One of a played band charts those that they can see, and visits any that they have come to.
void look_for_landmarks(World& world, EntityId person);

/// One whose journey has ended at a landmark turns to look at it.
void face_landmark(World& world, EntityId traveller);

} // namespace ochre
