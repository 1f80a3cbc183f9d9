/// Triangles, built on the CPU. Front faces wind anticlockwise.
#pragma once

#include "content/kinds/values.hpp"
#include "core/geometry.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <span>

namespace ochre {

/// A cut-out stands upright and faces the eye. Its normal has x to the right and z towards the eye.
enum class Finish : std::uint8_t { plain, soil, cut_out };

struct Vertex {
    glm::vec3 position{};
    /// Each shader says what it keeps in w.
    glm::i8vec4 normal{};
    /// Alpha is the opacity of what is blended, and for the rest the share of daylight.
    glm::u8vec4 colour{};
    Finish surface = Finish::plain;
    /// From 0 to 255: how much of the snow that falls there the wind takes away.
    std::uint8_t scoured = 0;
    /// Of a cut-out: how far to the eye's right of its position it is, in decimetres.
    std::int16_t aside_dm = 0;

    friend bool operator==(const Vertex&, const Vertex&) = default;
};

using Triangles = std::vector<Vertex>;

/// Triangles that share their corners, so that each is shaded once.
struct Indexed {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Shares the corners that are the same in every way.
Indexed welded(std::span<const Vertex> triangles);
/// For a shader that lights each face by its last corner alone. The other two need only be in the
/// right place, so there is about one vertex to a face.
Indexed faceted(std::span<const Vertex> triangles);
Triangles unwelded(const Indexed& mesh);

/// The box round some points.
struct Bounds {
    glm::vec3 low{1e9F};
    glm::vec3 high{-1e9F};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    glm::vec3 size() const { return high - low; }
    glm::vec3 middle() const { return (low + high) / 2.0F; }
    float longest() const { return std::max({size().x, size().y, size().z}); }
};

Bounds bounds_of(std::span<const Vertex> vertices);

inline glm::vec3 to_gl(Vec3 v) {
    return glm::dvec3(v.x, v.y, v.z);
}

/// From 0 to 1.
inline glm::vec3 to_gl(Colour colour) {
    return glm::vec3(colour.red, colour.green, colour.blue) / 255.0F;
}

inline glm::vec3 blend(glm::vec3 from, glm::vec3 to, double share) {
    return glm::mix(from, to, static_cast<float>(share));
}

inline glm::u8vec4 packed_colour(glm::vec3 rgb, float alpha = 1) {
    return glm::clamp(glm::vec4(rgb, alpha), 0.0F, 1.0F) * 255.0F + 0.5F;
}

inline glm::i8vec4 packed_normal(glm::vec3 normal, float extra = 0) {
    return glm::vec4(normal, extra) * 127.0F;
}

/// Up, for a triangle with no area.
inline glm::vec3 normal_of(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::vec3 across = glm::cross(b - a, c - a);
    const float size = glm::length(across);
    return size > 1e-12F ? across / size : glm::vec3(0, 1, 0);
}

/// Appends whole triangles, moved by a transform that has the same scale in every direction.
void append(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform,
            glm::vec3 tint = glm::vec3(1));

/// Puts a model's origin at `position`, with its +x along `facing`.
glm::mat4 placed(glm::vec3 position, glm::vec3 facing, float scale = 1);

/// Lets only this share of the daylight reach the opaque triangles from vertex `first` on.
inline void shade_from(Triangles& triangles, std::size_t first, double openness) {
    for (Vertex& vertex : std::span(triangles).subspan(first)) {
        vertex.colour.a = static_cast<std::uint8_t>(255 * openness);
    }
}

/// Of the daylight, what is drawn just inside a cave's mouth.
inline constexpr double cave_mouth_light = 0.8;

} // namespace ochre
