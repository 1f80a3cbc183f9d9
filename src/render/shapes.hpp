#pragma once

#include "content/kinds/model.hpp"
#include "render/triangles.hpp"

namespace ochre {

/// One part's triangles, in its model's space. `seed` decides how a rough part strays.
/// Without `caps`, a limb is open at its ends.
Triangles triangles_of(const Part& part, std::uint64_t seed, bool caps = true);

/// The same triangles on the other side of z = 0.
Triangles mirrored(Triangles triangles);

} // namespace ochre
