/// Happenings as they are seen: flames and smoke, floodwater, rotten ice, ash and circling birds.
#pragma once

#include "render/figures.hpp"

namespace ochre {

/// What lies on the land goes to `lying`, and the rest to `airborne`. Both are to be blended.
void add_happenings(Triangles& lying, Triangles& airborne, const Staging& staging);

} // namespace ochre
