#pragma once

#include "content/kinds/model.hpp"
#include "core/random.hpp"
#include "render/triangles.hpp"

namespace ochre {

/// A cut across a part: how far along it lies, from 0 to 1, and its half width and depth.
struct Section {
    double along = 0;
    double width = 0;
    double depth = 0;
};

Section section_at(const Part& part, double along);
/// The middle of that section.
Vec3 core_at(const Part& part, double along);
/// The larger radius of its thickest end.
double girth_of(const Part& part);

/// The corners of a part's sections in turn, `sides` to each, before it is copied.
struct Rings {
    std::size_t sides = 0;
    std::vector<glm::vec3> corners;
    /// One for each section.
    std::vector<double> alongs;

    /// Calls `visit(a, b, c)` with the corners of each face that has any area.
    void each_face(const auto& visit) const {
        const auto offer = [&](std::size_t a, std::size_t b, std::size_t c) {
            if (corners[a] != corners[b] && corners[b] != corners[c] && corners[c] != corners[a]) {
                visit(a, b, c);
            }
        };
        for (std::size_t here = 0; here + sides < corners.size(); ++here) {
            const std::size_t next = here - here % sides + (here + 1) % sides;
            offer(here, next, here + sides);
            offer(next, next + sides, here + sides);
        }
    }
};

/// Of one of its copies. A limb or a leaf has so many sections between its caps; with 0, as many
/// as its outline needs.
Rings rings_of(const Part& part, int copy, Dice& dice, bool caps, int sections = 0);
/// Its colour there, before any light falls on it.
glm::vec3 colour_at(const Part& part, double along, glm::vec3 normal);

/// One part's flat faces, in its model's space. `seed` decides how a rough part strays.
/// Without `caps`, a limb is open at its ends.
Triangles triangles_of(const Part& part, std::uint64_t seed, bool caps = true, int sections = 0);

/// The same triangles on the other side of z = 0.
Triangles mirrored(Triangles triangles);

} // namespace ochre
