/// Tracks, blood and dung on the ground near the eye.
#pragma once

#include "render/camera.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// To be blended; they fade as they age.
void add_spoor(Triangles& to, const World& world, const View& view);

} // namespace ochre
