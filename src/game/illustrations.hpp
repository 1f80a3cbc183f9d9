/// The pictures for a band's chronicle. A build that can't draw has none.
#pragma once

#include "content/formats/picture.hpp"
#include "core/geometry.hpp"
#include <vector>

namespace ochre {

struct Illustrations {
    /// By soul, and by painting.
    std::vector<Picture> portraits;
    std::vector<Picture> paintings;
    /// North is at the top.
    Picture map;
    Vec2 map_middle;
    double map_width_m = 0;
};

} // namespace ochre
