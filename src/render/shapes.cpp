#include "render/shapes.hpp"

#include "core/maths.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

namespace ochre {
namespace {

std::vector<Section> sections_of(const Part& part, bool caps, int count) {
    std::vector<Section> sections;
    if (part.shape == Shape::ball) {
        // With one ring, the outline of a far crown would be a diamond.
        const int bands = std::max((part.sides + 1) / 2 + (part.sides > 5 ? 1 : 0),
                                   part.shown == Shown::far ? 3 : 2);
        sections.push_back({0});
        for (int band = 1; band < bands; ++band) {
            sections.push_back(section_at(part, (1 - cosine(pi * band / bands)) / 2));
        }
        sections.push_back({1});
        return sections;
    }
    if (count == 0) {
        const int least = part.bow != Vec3{} ? 4 : 2;
        count =
            part.swell.empty() && part.shape == Shape::leaf
                ? 3
                : std::max(part.swell.size() > 2 ? 0 : least, static_cast<int>(part.swell.size()));
    }
    for (int i = 0; i < count; ++i) {
        sections.push_back(section_at(part, i / (count - 1.0)));
    }
    if (caps && part.shape == Shape::limb) {
        sections.insert(sections.begin(), {0});
        sections.push_back({1});
    }
    return sections;
}

/// Where a copy stands. The rolls are the same however finely it is drawn.
glm::mat4 frame_of_copy(const Part& part, int copy, Dice dice) {
    const auto stray = [&](double most) {
        return static_cast<float>(most * part.strays * dice.between(-1, 1));
    };
    const float step = glm::two_pi<float>() / static_cast<float>(part.copies);
    glm::mat4 frame =
        glm::rotate(glm::mat4(1), step * (static_cast<float>(copy) + stray(0.7)), {0, 1, 0});
    if (part.strays == 0 && part.scatter == Vec3{}) {
        return frame;
    }
    const Vec3 shift{part.scatter.x * dice.between(-1, 1), part.scatter.y * dice.between(-1, 1),
                     part.scatter.z * dice.between(-1, 1)};
    frame = glm::translate(frame, to_gl(part.from + shift));
    for (const int axis : {1, 2, 0}) {
        frame = glm::rotate(frame, stray(axis == 1 ? 0.9 : 0.45), glm::mat3(1)[axis]);
    }
    return glm::translate(glm::scale(frame, glm::vec3(1 + stray(0.5))), -to_gl(part.from));
}

} // namespace

Section section_at(const Part& part, double along) {
    if (part.shape == Shape::ball) {
        const double girth = 2 * std::sqrt(std::max(0.0, along * (1 - along)));
        return {along, part.radius_m.front() * girth, part.radius_m.back() * girth};
    }
    static const std::vector<double> pointed{0.15, 1, 0};
    const std::vector<double>& swell =
        part.swell.empty() && part.shape == Shape::leaf ? pointed : part.swell;
    double scale = 1;
    if (!swell.empty()) {
        const double place = along * static_cast<double>(swell.size() - 1);
        const auto key = static_cast<std::size_t>(place);
        scale =
            mix(swell[key], swell[std::min(key + 1, swell.size() - 1)], place - std::floor(place));
    }
    const auto& far = part.end_radius_m.empty() ? part.radius_m : part.end_radius_m;
    return {along, scale * mix(part.radius_m.front(), far.front(), along),
            scale * mix(part.radius_m.back(), far.back(), along)};
}

Vec3 core_at(const Part& part, double along) {
    return part.from + (part.to - part.from) * along + part.bow * (4 * along * (1 - along));
}

double girth_of(const Part& part) {
    const std::vector<double>& end = part.end_radius_m.empty() ? part.radius_m : part.end_radius_m;
    return std::max(part.radius_m.back(), end.back());
}

Rings rings_of(const Part& part, int copy, Dice& dice, bool caps, int sections) {
    const glm::mat4 copied = frame_of_copy(
        part, copy,
        Dice(hash_text(part.parent), "copy", copy, part.copies, floor_of(1000 * part.to.y)));
    const glm::mat3 frame(placed({}, to_gl(unit(part.to - part.from))));
    const bool flat = part.shape == Shape::leaf;
    Rings rings{flat ? 2 : static_cast<std::size_t>(part.sides)};
    double twist = flat ? 0.5 : 0;
    for (const Section& section : sections_of(part, caps, sections)) {
        for (std::size_t side = 0; side < rings.sides; ++side) {
            const double angle =
                full_turn * (static_cast<double>(side) + twist) / static_cast<double>(rings.sides);
            const double swell = 1 + part.rough * dice.between(-1, 1);
            const double slide = part.rough * section.width * dice.between(-0.7, 0.7);
            const Vec3 local{slide, cosine(angle) * section.depth * swell,
                             sine(angle) * section.width * swell};
            rings.corners.emplace_back(
                copied * glm::vec4(to_gl(core_at(part, section.along)) + frame * to_gl(local), 1));
        }
        rings.alongs.push_back(section.along);
        twist += part.shape == Shape::ball ? 0.5 : 0;
    }
    return rings;
}

glm::vec3 colour_at(const Part& part, double along, glm::vec3 normal) {
    return blend(to_gl(part.colour), to_gl(part.colour_below.value_or(part.colour)),
                 ramp(-0.1, -0.7, normal.y)) *
           static_cast<float>(1 - std::max(part.darkens * (1 - along), -part.darkens * along));
}

Triangles triangles_of(const Part& part, std::uint64_t seed, bool caps, int sections) {
    Dice dice(seed, "part");
    Triangles triangles;
    for (int copy = 0; copy < part.copies; ++copy) {
        const Rings rings = rings_of(part, copy, dice, caps, sections);
        const double tone = 1 + 0.2 * part.strays * Dice(seed, "tone", copy).between(-1, 1);
        rings.each_face([&](std::size_t a, std::size_t b, std::size_t c) {
            const auto turns = static_cast<float>(part.sheds ? dice.between(0.05, 0.95) : 0);
            glm::vec3 normal = normal_of(rings.corners[a], rings.corners[b], rings.corners[c]);
            const double along = (rings.alongs[a / rings.sides] + rings.alongs[b / rings.sides] +
                                  rings.alongs[c / rings.sides]) /
                                 3;
            const glm::u8vec4 colour =
                packed_colour(colour_at(part, along, normal) *
                              static_cast<float>(tone * dice.between(0.96, 1.04)));
            // Light comes through a leaf, so that its underside is not black.
            if (part.shape == Shape::leaf) {
                normal = glm::normalize(normal + glm::vec3(0, 1.2F, 0));
            }
            for (const std::size_t corner : {a, b, c}) {
                triangles.push_back({rings.corners[corner],
                                     packed_normal(normal, part.glows ? 1 : -turns), colour});
            }
        });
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
