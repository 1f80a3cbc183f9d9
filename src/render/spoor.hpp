/// Tracks, blood and dung on the ground near the eye.
#pragma once

#include "render/camera.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// To be blended; they fade as they age.
void add_spoor(Triangles& to, const World& world, const View& view);

/// One print, as long as `along`, if it is near enough to be seen.
void add_mark(Triangles& to, const World& world, const View& view, Vec2 place, Vec2 along,
              glm::u8vec4 colour);

} // namespace ochre
