#include "render/shapes.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// A cut across the part: how far along it lies, and its width and depth.
struct Section {
    double along = 0;
    double width = 0;
    double depth = 0;
};

std::vector<Section> sections_of(const Part& part, bool caps) {
    const Section start{0, part.radius_m.front(), part.radius_m.back()};
    if (part.shape == Shape::limb) {
        const auto& far = part.end_radius_m.empty() ? part.radius_m : part.end_radius_m;
        const Section end{1, far.front(), far.back()};
        return caps ? std::vector<Section>{{0}, start, end, {1}} : std::vector{start, end};
    }
    const int bands = (part.sides + 1) / 2 + (part.sides > 5 ? 1 : 0);
    std::vector<Section> sections{{0}};
    for (int band = 1; band < bands; ++band) {
        const double angle = pi * band / bands;
        const double girth = sine(angle);
        sections.push_back({(1 - cosine(angle)) / 2, start.width * girth, start.depth * girth});
    }
    sections.push_back({1});
    return sections;
}

/// The corners of each section in turn, `part.sides` to a section.
std::vector<glm::vec3> corners_of(const Part& part, bool caps, Dice& dice) {
    const glm::mat4 frame = placed(to_gl(part.from), to_gl(unit(part.to - part.from)));
    const double span = distance(part.from, part.to);
    std::vector<glm::vec3> corners;
    double twist = 0;
    for (const Section& section : sections_of(part, caps)) {
        for (int side = 0; side < part.sides; ++side) {
            const double angle = full_turn * (side + twist) / part.sides;
            const double swell = 1 + part.rough * dice.between(-1, 1);
            const double slide = part.rough * section.width * dice.between(-0.7, 0.7);
            const Vec3 local{section.along * span + slide, cosine(angle) * section.depth * swell,
                             sine(angle) * section.width * swell};
            corners.emplace_back(frame * glm::vec4(to_gl(local), 1));
        }
        twist += part.shape == Shape::ball ? 0.5 : 0;
    }
    return corners;
}

} // namespace

Triangles triangles_of(const Part& part, std::uint64_t seed, bool caps) {
    Dice dice(seed, "part");
    Triangles triangles;
    const auto add_face = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        if (a == b || b == c || c == a) {
            return;
        }
        const auto clings = static_cast<float>(part.sheds ? dice.between(0.05, 0.95) : 0);
        const auto normal = packed_normal(normal_of(a, b, c), part.glows ? 1 : -clings);
        const auto mottle = static_cast<float>(dice.between(0.96, 1.04));
        for (const glm::vec3 corner : {a, b, c}) {
            triangles.push_back({corner, normal, packed_colour(to_gl(part.colour) * mottle)});
        }
    };
    const auto sides = static_cast<std::size_t>(part.sides);
    for (int copy = 0; copy < part.copies; ++copy) {
        std::vector<glm::vec3> corners = corners_of(part, caps, dice);
        const auto angle = static_cast<float>(full_turn * copy / part.copies);
        for (glm::vec3& corner : corners) {
            corner = glm::rotate(glm::mat4(1), angle, {0, 1, 0}) * glm::vec4(corner, 1);
        }
        for (std::size_t here = 0; here + sides < corners.size(); ++here) {
            const std::size_t next = here - here % sides + (here + 1) % sides;
            add_face(corners[here], corners[next], corners[here + sides]);
            add_face(corners[next], corners[next + sides], corners[here + sides]);
        }
    }
    return triangles;
}

Triangles mirrored(Triangles triangles) {
    for (Vertex& vertex : triangles) {
        vertex.position.z = -vertex.position.z;
        vertex.normal.z = static_cast<std::int8_t>(-vertex.normal.z);
    }
    std::ranges::reverse(triangles);
    return triangles;
}

} // namespace ochre
