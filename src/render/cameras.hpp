/// Cameras that watch the player and the band from outside. Each keeps its subject in plain view:
/// clear of the ground, of rock, of walls and of trees.
#pragma once

#include "render/camera.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// Whether the player is at work that is best seen from outside.
bool is_seen_from_outside(const World& world);

/// On the player and their work, from the side. `orbit` circles it.
Camera outside_camera(const World& world, Vec3 eye, double orbit, double pitch);
/// From behind and a little above, looking the way that they do.
Camera shoulder_camera(const World& world, Vec3 eye, double yaw, double pitch);
/// Looks down on the player's camp, from within any cave that it is in; or follows the band on a
/// move.
Camera camp_camera(const World& world, double yaw);

/// Whether a camera there would be in a bush, a trunk or a crown.
bool is_in_foliage(const Land& land, Vec3 point);

} // namespace ochre
