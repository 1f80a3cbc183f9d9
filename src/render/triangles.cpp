#include "render/triangles.hpp"

#include "core/random.hpp"

#include <glm/mat3x3.hpp>

#include <bit>
#include <unordered_map>

namespace ochre {

Bounds bounds_of(std::span<const Vertex> vertices) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
    }
    return bounds;
}

namespace {

struct ByPlace {
    std::size_t operator()(const Vertex& vertex) const {
        const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(vertex.position + 0.0F);
        return scramble((std::uint64_t{bits[0]} << 32U) + bits[2] + scramble(bits[1]));
    }
};

using Places = std::unordered_map<Vertex, std::uint32_t, ByPlace>;

} // namespace

Indexed welded(std::span<const Vertex> triangles) {
    Indexed mesh;
    Places known(triangles.size());
    for (const Vertex& vertex : triangles) {
        const auto [entry, fresh] = known.try_emplace(vertex, mesh.vertices.size());
        if (fresh) {
            mesh.vertices.push_back(vertex);
        }
        mesh.indices.push_back(entry->second);
    }
    return mesh;
}

Indexed faceted(std::span<const Vertex> triangles) {
    Indexed mesh;
    Places known(triangles.size());
    std::vector<bool> lights_a_face;
    const auto add = [&](const Vertex& vertex) {
        mesh.vertices.push_back(vertex);
        lights_a_face.push_back(false);
        return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    };
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        const std::span<const Vertex> face = triangles.subspan(first, 3);
        std::array<std::uint32_t, 3> corners{};
        glm::vec4 colour(0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [entry, fresh] = known.try_emplace({.position = face[i].position,
                                                           .surface = face[i].surface,
                                                           .aside_dm = face[i].aside_dm});
            corners.at(i) = fresh ? entry->second = add(face[i]) : entry->second;
            colour += glm::vec4(face[i].colour) / 3.0F;
        }
        auto* free = std::ranges::find_if(corners, [&](auto each) { return !lights_a_face[each]; });
        if (free == corners.end()) {
            free = corners.begin();
            *free = add(face[0]);
        }
        lights_a_face[*free] = true;
        mesh.vertices[*free].normal = face[0].normal;
        mesh.vertices[*free].colour = colour + 0.5F;
        std::rotate(corners.begin(), free + 1, corners.end());
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    }
    return mesh;
}

Triangles unwelded(const Indexed& mesh) {
    Triangles triangles;
    triangles.reserve(mesh.indices.size());
    for (const std::uint32_t index : mesh.indices) {
        triangles.push_back(mesh.vertices[index]);
    }
    return triangles;
}

void append(Triangles& to, std::span<const Vertex> from, const glm::mat4& transform,
            glm::vec3 tint) {
    const glm::mat3 linear(transform);
    const glm::vec3 shift(transform[3]);
    const glm::mat3 turn = linear / glm::length(linear[0]);
    for (Vertex vertex : from) {
        vertex.position = linear * vertex.position + shift;
        if (vertex.surface != Finish::cut_out) {
            vertex.normal = {glm::clamp(turn * glm::vec3(vertex.normal), -127.0F, 127.0F),
                             vertex.normal.w};
        } else {
            vertex.aside_dm = static_cast<std::int16_t>(static_cast<float>(vertex.aside_dm) *
                                                        glm::length(linear[0]));
        }
        vertex.colour = {glm::min(glm::vec3(vertex.colour) * tint, 255.0F), vertex.colour.a};
        to.push_back(vertex);
    }
}

glm::mat4 placed(glm::vec3 position, glm::vec3 facing, float scale) {
    const glm::vec3 level = glm::cross(facing, glm::vec3(0, 1, 0));
    const glm::vec3 right = glm::length(level) > 1e-4F ? glm::normalize(level) : glm::vec3(0, 0, 1);
    return {glm::vec4(facing * scale, 0), glm::vec4(glm::cross(right, facing) * scale, 0),
            glm::vec4(right * scale, 0), glm::vec4(position, 1)};
}

} // namespace ochre
