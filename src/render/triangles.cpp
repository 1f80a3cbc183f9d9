#include "render/triangles.hpp"

#include <glm/mat3x3.hpp>

namespace ochre {

Bounds bounds_of(std::span<const Vertex> vertices) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
    }
    return bounds;
}

void append(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform,
            glm::vec3 tint) {
    const glm::mat3 turn = glm::mat3(transform) / glm::length(glm::vec3(transform[0]));
    for (std::size_t first = 0; first < from.size(); first += 3) {
        const Vertex& face = from[first];
        const glm::vec3 normal = glm::clamp(turn * glm::vec3(face.normal), -127.0F, 127.0F);
        const glm::vec3 rgb = glm::min(glm::vec3(face.colour) * tint, 255.0F);
        for (const Vertex& corner : from.subspan(first, 3)) {
            to.push_back({transform * glm::vec4(corner.position, 1),
                          glm::i8vec4(normal, face.normal.w), glm::u8vec4(rgb, face.colour.a)});
        }
    }
}

glm::mat4 placed(glm::vec3 position, glm::vec3 facing, float scale) {
    const glm::vec3 level = glm::cross(facing, glm::vec3(0, 1, 0));
    const glm::vec3 right = glm::length(level) > 1e-4F ? glm::normalize(level) : glm::vec3(0, 0, 1);
    return {glm::vec4(facing * scale, 0), glm::vec4(glm::cross(right, facing) * scale, 0),
            glm::vec4(right * scale, 0), glm::vec4(position, 1)};
}

} // namespace ochre
