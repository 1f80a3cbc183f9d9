#include "render/carcass.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"
#include "render/shapes.hpp"

namespace ochre {
namespace {

constexpr glm::vec3 raw_meat{0.62F, 0.16F, 0.14F};
constexpr glm::vec3 flayed{0.8F, 0.47F, 0.42F};
constexpr Colour bare_bone{232, 220, 196};

/// Hoops that hang from the spine, as wide as the trunk was.
void add_ribs(Triangles& to, const Part& trunk, const glm::mat4& frame) {
    constexpr int ribs = 7;
    constexpr int bends = 8;
    const double radius_m = 0.92 * girth_of(trunk);
    const auto add = [&](Vec3 from, Vec3 end, double thick) {
        append(to,
               triangles_of({.from = from,
                             .to = end,
                             .radius_m = {thick * radius_m},
                             .sides = 4,
                             .colour = bare_bone},
                            0, false),
               frame);
    };
    const auto on_rib = [&](double along, int bend) {
        const double angle = 0.85 * pi * (2.0 * bend / bends - 1);
        return trunk.from + (trunk.to - trunk.from) * along +
               Vec3{0, cosine(angle), 0.8 * sine(angle)} * radius_m;
    };
    for (int rib = 0; rib < ribs; ++rib) {
        const double along = mix(0.3, 1.15, rib / (ribs - 1.0));
        for (int bend = 0; bend < bends; ++bend) {
            add(on_rib(along, bend), on_rib(along, bend + 1), 0.055);
        }
    }
    add(on_rib(-0.2, bends / 2), on_rib(1.3, bends / 2), 0.1);
}

} // namespace

void add_butchered(Triangles& to, const Joint& joint, const glm::mat4& frame,
                   const Remains& remains) {
    const Part& part = joint.part;
    const double thickness = girth_of(part) / girth_of(joint.trunk);
    if (thickness < 0.25) {
        append(to, joint.triangles, frame);
        return;
    }
    const glm::vec3 side(1, 1, joint.twin ? -1 : 1);
    const glm::vec3 start = to_gl(part.from) * side;
    const glm::vec3 along = to_gl(unit(part.to - part.from)) * side;
    const auto girth =
        static_cast<float>(mix(std::min(1.0, 0.16 / thickness), 1, std::pow(remains.flesh, 0.7)));
    Triangles cut = joint.triangles;
    for (Vertex& vertex : cut) {
        const glm::vec3 core = start + along * glm::dot(vertex.position - start, along);
        vertex.position = core + (vertex.position - core) * girth;
    }
    const std::size_t first = to.size();
    append(to, cut, frame);
    // It is opened from above, at the trunk first, and the cut spreads.
    const double opened =
        remains.flesh < 1 ? mix(0.55, 2.6, 1 - remains.flesh) * std::min(1.0, thickness * thickness)
                          : 0;
    Dice dice(0, "cuts");
    for (std::size_t face = first; face + 2 < to.size(); face += 3) {
        const bool is_cut = 1 - to[face].normal.y / 127.0 < opened;
        const glm::vec3 fresh =
            (is_cut ? raw_meat : flayed) * static_cast<float>(dice.between(0.85, 1.15));
        const glm::vec3 colour = blend(fresh, to_gl(bare_bone), 0.8 * ramp(0.25, 0, remains.flesh));
        for (Vertex& vertex : std::span(to).subspan(
                 face, is_cut || remains.skinned || remains.flesh < 0.2 ? 3 : 0)) {
            vertex.colour = packed_colour(colour);
        }
    }
    if (&part == &joint.trunk && remains.flesh < 0.8) {
        add_ribs(to, part, frame);
    }
}

} // namespace ochre
