#pragma once

#include "content/formats/gltf.hpp"

namespace ochre {

/// An imported model at one moment, in the game's axes: facing +x, with y up and z to its right.
class Stance {
public:
    /// `loops` into the animation, or with none at rest. The model must outlive it.
    explicit Stance(const Imported& model, const glm::mat4& transform = glm::mat4(1),
                    const Imported::Animation* animation = nullptr, double loops = 0);

    glm::vec3 of_node(std::uint32_t node) const { return nodes_[node][3]; }
    /// The frame of each of the model's bones.
    const std::vector<glm::mat4>& bones() const { return bones_; }
    glm::vec3 of_corner(std::uint32_t corner) const;
    /// Whether a negative scale has turned the corner's faces inside out.
    bool is_mirrored(std::uint32_t corner) const;

private:
    const Imported& model_;
    std::vector<glm::mat4> nodes_;
    std::vector<glm::mat4> bones_;
    /// By corner; empty unless a morph is in play.
    std::vector<glm::vec3> shifts_;
};

} // namespace ochre
