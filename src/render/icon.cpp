#include "render/icon.hpp"

#include "core/maths.hpp"
#include "render/raster.hpp"
#include "render/rig.hpp"
#include <glm/gtc/matrix_transform.hpp>

namespace ochre {
namespace {

constexpr int icon_samples = 3;

/// From above and to one side. What is long and thin is laid along the diagonal.
Triangles viewed(const Model& model) {
    Triangles whole;
    Rig(model).add_posed(whole, glm::mat4(1), {});
    const glm::vec3 size = bounds_of(whole).size();
    const bool slender = size.x > 2.2F * std::max(size.y, size.z);
    const bool upright = size.y > 3 * std::max(size.x, size.z);
    const bool built = size.z > 1.1F && size.y > 0.3F;
    const auto turn = [](double degrees, glm::vec3 axis) {
        return glm::rotate(glm::mat4(1), static_cast<float>(radians(degrees)), axis);
    };
    Triangles turned;
    append(turned, whole,
           turn((slender ? 42 : 0) - (upright ? 40 : 0), {0, 0, 1}) *
               turn(built ? 15 : 35, {1, 0, 0}) * turn(built ? 70 : -20, {0, 1, 0}));
    return turned;
}

std::string picture_of(const Triangles& triangles, const Bounds& bounds, int side) {
    const int large = side * icon_samples;
    const float scale =
        0.94F * static_cast<float>(large) / std::max({bounds.size().x, bounds.size().y, 1e-4F});
    const auto placed_at = [&](std::size_t i) {
        return (triangles[i].position - bounds.middle()) * scale + static_cast<float>(large) / 2;
    };

    Raster raster({large, large});
    for (std::size_t i = 0; i + 2 < triangles.size(); i += 3) {
        const std::array corners{placed_at(i), placed_at(i + 1), placed_at(i + 2)};
        const glm::vec3 normal =
            (glm::vec3(triangles[i].normal) + glm::vec3(triangles[i + 1].normal) +
             glm::vec3(triangles[i + 2].normal)) /
            (3 * 127.0F);
        const float light = 0.95F + 0.5F * glm::dot(normal, {-0.45F, 0.7F, 0.55F});
        raster.fill(corners, glm::vec3(triangles[i].colour) * light);
    }

    // So that a shaft or a string is never too thin to see.
    raster.thicken(2);
    std::string pixels;
    for (int i = 0; i < side * side; ++i) {
        const glm::vec4 mean = raster.mean(i % side, i / side, icon_samples);
        const glm::u8vec4 pixel(glm::vec3(mean) / std::max(mean.a, 0.01F), 255 * mean.a);
        pixels.append({static_cast<char>(pixel.r), static_cast<char>(pixel.g),
                       static_cast<char>(pixel.b), static_cast<char>(pixel.a)});
    }
    return pixels;
}

} // namespace

std::string icon_of(const Model& model, int side) {
    const Triangles triangles = viewed(model);
    return picture_of(triangles, bounds_of(triangles), side);
}

std::string picture_of_wall(const Triangles& mural, int side) {
    Triangles turned;
    append(turned, mural, glm::rotate(glm::mat4(1), static_cast<float>(radians(90)), {0, 1, 0}));
    return picture_of(turned, bounds_of(turned), side);
}

std::string portrait_of(const Model& model, const Dress& dress, int side) {
    const Rig rig(model);
    const auto posed = [&](const Dress& worn) {
        Triangles triangles;
        rig.add_posed(triangles,
                      glm::rotate(glm::mat4(1), static_cast<float>(radians(-65)), {0, 1, 0}),
                      {.dress = worn});
        return triangles;
    };
    // A tall headdress runs out of the frame, rather than push the face down.
    Dress bareheaded = dress;
    bareheaded.garments[WornOn::head].reset();
    bareheaded.cuts[WornOn::none] = {};
    const float top = 1.01F * bounds_of(posed(bareheaded)).high.y;
    return picture_of(posed(dress), {{-0.1F * top, 0.77F * top, 0}, {0.1F * top, top, 0}}, side);
}

} // namespace ochre
