/// A far tree is drawn as a flat cut-out of a few faces, which turns to the eye.
#pragma once

#include "render/triangles.hpp"

namespace ochre {

struct Silhouette {
    Silhouette() = default;
    explicit Silhouette(std::span<const Vertex> whole);

    /// Heights and radii, from the foot of its crown up.
    glm::vec2 skirt{};
    glm::vec2 waist{};
    glm::vec2 shoulder{};
    float top_m = 0;
    glm::vec3 colour{};
    glm::vec3 trunk_colour{};
    /// Whether most of it is leaves that fall, and whether any is.
    bool sheds = false;
    bool sheds_any = false;

    /// With `fine`, it has a trunk and a lit and a shaded side.
    Triangles cut_out(bool fine) const;
};

} // namespace ochre
