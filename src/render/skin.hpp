/// A mesh that bends with joints, in the shader or here.
#pragma once

#include "render/triangles.hpp"

namespace ochre {

/// What a vertex moves with, and where it is on its texture.
struct Weighting {
    glm::u16vec4 joints{};
    /// They add up to 1.
    glm::vec4 weights{1, 0, 0, 0};
    glm::vec2 uv{};
};

struct Skin {
    /// A run of indices that are drawn with one of an imported model's materials.
    struct Run {
        std::uint32_t material = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    Indexed mesh;
    /// One for each vertex.
    std::vector<Weighting> bindings;
    /// With none, it is drawn whole in its vertices' colours.
    std::vector<Run> runs;

    /// Appends the other's faces, with their vertices moved.
    void add(const Skin& other, const glm::mat4& transform);
    /// Appends its triangles, bent by the joints.
    void add_bent(Triangles& to, std::span<const glm::mat4> joints) const;
};

/// One that moves as a whole with the joint.
Skin rigid_skin(std::span<const Vertex> triangles, std::size_t joint);

} // namespace ochre
