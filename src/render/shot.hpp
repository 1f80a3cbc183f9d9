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

} // namespace ochre
