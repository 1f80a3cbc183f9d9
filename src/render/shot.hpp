/// What one frame shows, and from where.
#pragma once

#include "render/camera.hpp"
#include "render/puff.hpp"
#include "render/snapshot.hpp"

namespace ochre {

struct Shot {
    Snapshot snapshot;
    Camera camera;
    /// Real time, for clips, ripples and flames.
    double seconds = 0;
    /// Whether the camera is the player's own eye, which sees a hand but no body.
    bool first_person = true;
    /// What a cut-scene adds.
    std::vector<Puff> puffs;
};

/// From where the scene puts the camera, in a world staged for it.
Shot shot_of(const World& world, const Scene& scene);

/// Whether the player is at work that is best seen from outside.
bool is_seen_from_outside(const World& world);

/// On the player's body from in front, clear of the ground and of rock. Turning the gaze circles
/// it.
Camera outside_camera(const World& world, Vec3 eye, double yaw, double pitch);

/// From behind and a little above, looking the way that they do.
Camera shoulder_camera(const World& world, Vec3 eye, double yaw, double pitch);
/// Looks down on the player's camp, from within any cave that it is in.
Camera camp_camera(const World& world, double yaw);

} // namespace ochre
