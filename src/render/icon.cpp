#include "render/icon.hpp"

#include "core/maths.hpp"
#include "render/rig.hpp"
#include <glm/gtc/matrix_transform.hpp>

namespace ochre {
namespace {

constexpr int samples = 3;

struct Bounds {
    glm::vec3 low{1e9F};
    glm::vec3 high{-1e9F};

    glm::vec3 size() const { return high - low; }
};

Bounds bounds_of(const Triangles& triangles) {
    Bounds bounds;
    for (const Vertex& vertex : triangles) {
        bounds.low = glm::min(bounds.low, vertex.position);
        bounds.high = glm::max(bounds.high, vertex.position);
    }
    return bounds;
}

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

struct Sample {
    glm::vec3 colour{};
    float depth = -1e9F;
};

/// Spreads each shape by a sample or two, so that a shaft or a string is never too thin to see.
std::vector<Sample> thickened(const std::vector<Sample>& image, int side) {
    constexpr int by = 2;
    std::vector<Sample> thick = image;
    for (int y = by; y < side - by; ++y) {
        for (int x = by; x < side - by; ++x) {
            Sample& sample = thick[static_cast<std::size_t>(y) * side + x];
            for (const int offset : {-by, by, -by * side, by * side}) {
                sample = sample.depth > -1e9F ? sample : image[y * side + x + offset];
            }
        }
    }
    return thick;
}

void fill(std::vector<Sample>& image, int side, std::array<glm::vec3, 3> corners,
          glm::vec3 colour) {
    const auto edge = [](glm::vec3 from, glm::vec3 to, glm::vec2 at) {
        return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    };
    const auto [a, b, c] = corners;
    const float area = edge(a, b, c);
    const glm::ivec2 low = glm::max(glm::ivec2(glm::min(a, glm::min(b, c))), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(a, glm::max(b, c))), side - 1);
    for (int y = low.y; y <= high.y && area > 0; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 at = glm::vec2(x, y) + 0.5F;
            const glm::vec3 weights =
                glm::vec3(edge(b, c, at), edge(c, a, at), edge(a, b, at)) / area;
            const float depth = glm::dot(weights, {a.z, b.z, c.z});
            Sample& sample = image[static_cast<std::size_t>(side - 1 - y) * side + x];
            if (std::min({weights.x, weights.y, weights.z}) >= 0 && depth > sample.depth) {
                sample = {colour, depth};
            }
        }
    }
}

std::string picture_of(const Triangles& triangles, const Bounds& bounds, int side) {
    const int large = side * samples;
    const float scale =
        0.94F * static_cast<float>(large) / std::max({bounds.size().x, bounds.size().y, 1e-4F});
    const auto placed_at = [&](std::size_t i) {
        return (triangles[i].position - (bounds.low + bounds.high) / 2.0F) * scale +
               static_cast<float>(large) / 2;
    };

    std::vector<Sample> image(static_cast<std::size_t>(large) * large);
    for (std::size_t i = 0; i + 2 < triangles.size(); i += 3) {
        const std::array corners{placed_at(i), placed_at(i + 1), placed_at(i + 2)};
        const float light = 0.95F + 0.5F * glm::dot(normal_of(corners[0], corners[1], corners[2]),
                                                    {-0.45F, 0.7F, 0.55F});
        fill(image, large, corners, glm::min(glm::vec3(triangles[i].colour) * light, 255.0F));
    }

    image = thickened(image, large);
    std::vector<glm::vec4> sums(static_cast<std::size_t>(side) * side, glm::vec4(0));
    for (std::size_t i = 0; i < image.size(); ++i) {
        sums[i / large / samples * side + i % large / samples] +=
            image[i].depth > -1e9F ? glm::vec4(image[i].colour, 1) : glm::vec4(0);
    }
    std::string pixels;
    for (const glm::vec4& sum : sums) {
        const glm::u8vec4 pixel(glm::vec3(sum) / std::max(sum.a, 1.0F),
                                255 * sum.a / (samples * samples));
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

std::string portrait_of(const Model& model, const Dress& dress, int side) {
    Triangles triangles;
    Rig(model).add_posed(triangles,
                         glm::rotate(glm::mat4(1), static_cast<float>(radians(-65)), {0, 1, 0}),
                         {.dress = dress});
    const float top = bounds_of(triangles).high.y;
    return picture_of(triangles, {{-0.1F * top, 0.77F * top, 0}, {0.1F * top, top, 0}}, side);
}

} // namespace ochre
