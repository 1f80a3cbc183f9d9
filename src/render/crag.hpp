/// A cave's crag: its cliffs, the trees on its top, and the passage inside.
#pragma once

#include "render/rig.hpp"
#include "world/land.hpp"

namespace ochre {

/// Positions are from `origin` at height 0.
void add_crag(Triangles& to, const Land& land, const Rigs& rigs, const Cave& cave, Vec2 origin,
              bool inside_too);
/// Just the faces of its passage that are so near a place, as `add_crag` has them.
Triangles passage_near(const Land& land, const Cave& cave, Vec2 place, double within_m);

} // namespace ochre
