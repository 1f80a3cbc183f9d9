/// The light of the hour, and what is drawn in the sky.
#pragma once

#include "render/camera.hpp"
#include "render/snapshot.hpp"

namespace ochre {

/// The shaders' uniforms of the same names.
struct Lighting {
    glm::vec3 to_sun{};
    glm::vec3 to_light{};
    glm::vec3 direct_light{};
    glm::vec3 sky_light{};
    glm::vec3 zenith{};
    glm::vec3 horizon{};
    glm::vec3 sun_glow{};
    std::array<glm::vec4, 2> fires{};
    glm::vec3 fire_light{};
};

Lighting lighting_of(const Snapshot& snapshot, const View& view, double seconds);

/// The dome, then the stars, moon and sun over it.
Triangles sky_of(const Lighting& lighting, Turns now);

void add_clouds(Triangles& to, std::uint64_t seed, Turns now, const View& view);

} // namespace ochre
