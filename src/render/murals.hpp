/// Paintings on a cave's own wall, and the pictures that are composed from a band's annals.
#pragma once

#include "render/figures.hpp"

namespace ochre {

/// Flat, and seen from -x, with y up from the floor: the beast and the people of the annal, and a
/// dot for each whom the band then had.
Triangles mural_of(const World& world, const Rigs& rigs, const Chronicle& chronicle,
                   const Painting& painting);

/// Moves what stands upright at the site, relative to `eye`, along `facing` until it lies on the
/// rock. What stands well out from it is left where it is.
void press_onto_wall(std::span<Vertex> vertices, const Land& land, Vec3 site, Vec2 facing,
                     Vec3 eye);

/// Every band's that are near the eye.
void add_murals(Triangles& to, const Staging& staging);

} // namespace ochre
