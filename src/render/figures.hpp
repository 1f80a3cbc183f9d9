/// All that moves or changes, gathered afresh for each frame, relative to the eye.
#pragma once

#include "render/camera.hpp"
#include "render/rig.hpp"
#include "render/snapshot.hpp"

namespace ochre {

/// What the builders of one frame share.
struct Staging {
    const World& world;
    const Rigs& rigs;
    const View& view;
    /// Real time, which paces the clips: by game time they would flicker at high speed.
    double seconds = 0;
    /// At the eye.
    Weather weather;
    /// How far out of the picture a figure still counts, for its shadow or its reflection.
    double margin_m = 0;
    /// Figures that are not close by are drawn as if they were so many times further off.
    double coarseness = 1;
};

/// A figure whose skin is kept from frame to frame, and bent in the shader.
struct Actor {
    ModelId model;
    Dress dress;
    Detail detail = Detail::near;
    bool stocked = true;
    /// In the list of joints.
    std::size_t first_joint = 0;
    /// The share of daylight that reaches it.
    float open = 1;
    float flinch = 0;
    /// Tells one beast's coat from the next.
    float tone = 1;
};

struct Bodies {
    std::vector<Actor> actors;
    std::vector<glm::mat4> joints;
    /// Those whose very shape changes: flames, carcasses, what is half built, and what is small.
    Triangles loose;
};

void add_figure(Bodies& to, const Staging& staging, const Figure& figure);

/// A soft dark patch on the ground, to be blended.
void add_shadow(Triangles& to, const Staging& staging, Vec2 place, double radius_m,
                double darkness);

/// The berries, stones and branches that are left on the plots nearby.
void add_stock(Triangles& to, const Staging& staging);

/// The player's own hand and what it holds, in front of the camera.
void add_own_hand(Triangles& to, const Staging& staging, const Figure& figure,
                  const Camera& camera);

} // namespace ochre
