#include "render/skin.hpp"

#include <glm/mat3x3.hpp>

namespace ochre {

void Skin::add(const Skin& other, const glm::mat4& transform) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    append(mesh.vertices, other.mesh.vertices, transform);
    bindings.insert(bindings.end(), other.bindings.begin(), other.bindings.end());
    for (const std::uint32_t index : other.mesh.indices) {
        mesh.indices.push_back(first + index);
    }
}

void Skin::add_bent(Triangles& to, std::span<const glm::mat4> joints) const {
    std::vector<Vertex> bent;
    for (std::size_t i = 0; i < bindings.size(); ++i) {
        glm::mat4 frame(0);
        for (int slot = 0; slot < 4; ++slot) {
            frame += joints[bindings[i].joints[slot]] * bindings[i].weights[slot];
        }
        append(bent, std::span(mesh.vertices).subspan(i, 1), frame);
    }
    for (const std::uint32_t index : mesh.indices) {
        to.push_back(bent[index]);
    }
}

Skin rigid_skin(std::span<const Vertex> triangles, std::size_t joint) {
    Skin skin{welded(triangles)};
    skin.bindings.resize(skin.mesh.vertices.size(), {{joint, 0, 0, 0}});
    return skin;
}

} // namespace ochre
