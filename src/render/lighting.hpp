/// The light of the hour, and what is drawn in the sky.
#pragma once

#include "render/camera.hpp"
#include "render/snapshot.hpp"
#include "world/sky.hpp"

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
    float seen_to = 0;
    glm::vec4 season{};
    glm::vec4 murk{};
};

Lighting lighting_of(const World& world, const Weather& weather, const Snapshot& snapshot,
                     const View& view, double seconds);

/// The dome, then the stars, moon and sun over it.
Triangles sky_of(const Lighting& lighting, const Weather& weather, Turns now, Vec2 place);

void add_clouds(Triangles& to, const std::vector<Cloud>& clouds, const View& view);

} // namespace ochre
