#pragma once

#include "render/figures.hpp"
#include "render/shot.hpp"

namespace ochre {

/// What is gathered for one frame, by how they are drawn.
struct Cast {
    Triangles hand;
    Bodies solids;
    /// The player's body, when the eye is in it. Only its shadow and reflection are seen.
    Bodies unseen;
    Triangles blended;
};

/// What lies `on_ground` is blended under all else.
Cast cast_of(const Staging& staging, const Shot& shot, std::span<const Puff> splashes,
             Triangles on_ground, Preset preset);

} // namespace ochre
