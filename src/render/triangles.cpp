#include "render/triangles.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace ochre {

Bounds bounds_of(std::span<const Vertex> vertices) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
    }
    return bounds;
}

namespace {

void append_if(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform,
               glm::vec3 tint, const auto& wanted) {
    const glm::mat3 linear(transform);
    const glm::vec3 shift(transform[3]);
    const glm::mat3 turn = linear / glm::length(linear[0]);
    for (std::size_t first = 0; first < from.size(); first += 3) {
        const std::span<const Vertex> face = from.subspan(first, 3);
        if (!wanted(face)) {
            continue;
        }
        const glm::i8vec4 normal(glm::clamp(turn * glm::vec3(face[0].normal), -127.0F, 127.0F),
                                 face[0].normal.w);
        const glm::u8vec4 colour(glm::min(glm::vec3(face[0].colour) * tint, 255.0F),
                                 face[0].colour.a);
        const auto moved = [&](const Vertex& corner) {
            return Vertex{linear * corner.position + shift, normal, colour};
        };
        to.insert(to.end(), {moved(face[0]), moved(face[1]), moved(face[2])});
    }
}

} // namespace

void append(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform,
            glm::vec3 tint) {
    append_if(to, from, transform, tint, [](std::span<const Vertex> /*face*/) { return true; });
}

void append_fronts(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform) {
    const glm::vec3 eye = glm::inverse(glm::mat3(transform)) * -glm::vec3(transform[3]);
    append_if(to, from, transform, glm::vec3(1), [&](std::span<const Vertex> face) {
        const glm::vec3 corner = face[0].position;
        return glm::dot(glm::cross(face[1].position - corner, face[2].position - corner),
                        eye - corner) > 0;
    });
}

glm::mat4 placed(glm::vec3 position, glm::vec3 facing, float scale) {
    const glm::vec3 level = glm::cross(facing, glm::vec3(0, 1, 0));
    const glm::vec3 right = glm::length(level) > 1e-4F ? glm::normalize(level) : glm::vec3(0, 0, 1);
    return {glm::vec4(facing * scale, 0), glm::vec4(glm::cross(right, facing) * scale, 0),
            glm::vec4(right * scale, 0), glm::vec4(position, 1)};
}

} // namespace ochre
