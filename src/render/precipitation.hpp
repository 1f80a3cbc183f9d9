/// Rain, snow and lightning: triangles relative to the eye, to be blended. They run on real time.
#pragma once

#include "render/camera.hpp"
#include "sim/state/world.hpp"
#include "world/caves.hpp"
#include "world/weather.hpp"

namespace ochre {

/// None falls in a cave, or under a roof.
void add_precipitation(Triangles& to, const Weather& weather, const World& world, const View& view,
                       double seconds);
/// `force` is from 0 to 1.
void add_ash(Triangles& to, double force, const Weather& weather, const World& world,
             const View& view, double seconds);

bool is_lightning(const Weather& weather, double seconds);
void add_lightning(Triangles& to, const Camera& camera, double seconds);

} // namespace ochre
