/// The clouds over a place, and what they do there.
#pragma once

#include "sim/state/world.hpp"
#include "world/sky.hpp"

namespace ochre {

/// Those of the nearest field. There are none on `flat`.
std::vector<Cloud> clouds_round(const World& world, Vec2 place, double reach_m);
/// The region's weather, with the shower of any heavy cloud that is overhead.
Weather weather_outdoors(const World& world, Vec3 point);
/// From 0 to 1: how far a cloud hides the sun, or hangs overhead.
double shade_at(const World& world, Vec2 place);

} // namespace ochre
