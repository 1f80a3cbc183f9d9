/// Any model as it is cut up: it opens, loses its hide, and wastes to its ribs.
#pragma once

#include "render/rig.hpp"

namespace ochre {

struct Joint {
    const Part& part;
    bool twin = false;
    /// At rest.
    const Triangles& triangles;
    /// The model's first part, against which the rest are thick or thin.
    const Part& trunk;
};

void add_butchered(Triangles& to, const Joint& joint, const glm::mat4& frame,
                   const Remains& remains);

} // namespace ochre
