#pragma once

#include "content/kinds/model.hpp"
#include "render/baking.hpp"
#include "render/bone.hpp"

namespace ochre {

struct Pose;

/// An imported model made ready to draw. `Rig` stands in front of it.
class Puppet {
public:
    /// Of a model that has a file.
    explicit Puppet(const Model& model);

    /// Along its longest side, at rest.
    float size_m() const { return size_m_; }

    /// As `Rig`'s.
    glm::vec3 add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const;
    glm::vec3 add_joints(std::vector<glm::mat4>& to, const glm::mat4& transform,
                         const Pose& pose) const;
    /// With its textures, but for the far one.
    Skin skin(Detail detail) const;
    void add_hand(Triangles& to, const glm::mat4& transform) const;

private:
    Stance stance_of(const glm::mat4& transform, const Clip* clip, double loops) const;
    /// Whether the patch moves with the node or with one on it.
    bool is_on(const Patch& patch, std::uint32_t node) const;

    std::shared_ptr<const Imported> model_;
    glm::mat4 stretch_;
    std::uint32_t grip_;
    std::vector<Baked> levels_;
    float size_m_ = 0;
};

} // namespace ochre
