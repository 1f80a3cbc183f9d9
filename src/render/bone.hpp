#pragma once

#include "content/kinds/model.hpp"
#include "render/skin.hpp"

namespace ochre {

/// How much of a model is drawn.
enum class Detail : std::uint8_t { near, middle, far };

constexpr auto names_of(Detail /*unused*/) {
    return words("near", "middle", "far");
}

inline constexpr std::size_t no_bone = SIZE_MAX;

/// A part of a model, or its twin, at rest.
struct Bone {
    const std::string* name = nullptr;
    const Part* part = nullptr;
    bool twin = false;
    /// Stands earlier in the list.
    std::size_t parent = no_bone;
    /// A joint is a bone that some clip moves, or that has no parent. This is the place in their
    /// list of the one that it moves with.
    std::size_t joint = 0;
    bool is_joint = false;
    /// Whether it is the part "head", or on that.
    bool of_head = false;
    Triangles triangles;
    Triangles coarse;

    /// A point of its part, on its own side.
    glm::vec3 own(Vec3 point) const { return to_gl(point) * glm::vec3(1, 1, twin ? -1 : 1); }
};

} // namespace ochre
