/// Turns an imported model's textures into flat-coloured triangles, cut finest where the colour
/// changes most. They serve where no texture is read: for icons, scenery and far figures.
#pragma once

#include "content/formats/gltf_pose.hpp"

namespace ochre {

/// A triangle of one colour that lies in a face.
struct Patch {
    /// The face's.
    std::array<std::uint32_t, 3> corners{};
    /// Its own corners, as shares of the way to the face's second and third.
    std::array<glm::vec2, 3> at{{{0, 0}, {1, 0}, {0, 1}}};
    glm::u8vec4 colour{};
    bool glows = false;
    bool two_sided = false;
};

/// The whole model at one level of detail. The patches of a face stand together.
struct Baked {
    /// The size of the detail that it leaves out.
    float grain_m = 0;
    std::vector<Patch> patches;
};

/// From the coarsest to the finest, whose grain is 0.
std::vector<Baked> bake(const Imported& model, const Stance& rest);

} // namespace ochre
