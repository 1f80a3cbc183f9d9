#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// It replaces any with the same middle and name. False if there are too many.
bool add_danger_zone(World& world, const DangerZone& zone);
/// Runs each minute: forgets those that have passed, and alarms whoever is at work in the rest.
void watch_zones(World& world);

} // namespace ochre
