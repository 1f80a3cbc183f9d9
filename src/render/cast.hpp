#pragma once

#include "render/figures.hpp"
#include "render/shot.hpp"

namespace ochre {

/// A frame's own triangles, by how they are drawn.
struct Cast {
    Triangles hand;
    Triangles solids;
    /// The player's body, when the eye is in it. Only its shadow and reflection are seen.
    Triangles unseen;
    Triangles blended;
};

Cast cast_of(const Staging& staging, const Shot& shot, std::span<const Puff> splashes,
             Preset preset);

} // namespace ochre
