/// Makes the parts of a supple model into one skin. Each is rounded, flows into those that it
/// meets, and near a joint moves partly with the other side of it. All of that goes by where a
/// vertex is, so parts that overlap, and the clothes over them, bend alike.
#pragma once

#include "render/bone.hpp"

namespace ochre {

/// The bone's share of the skin, for a model that is `size_m` long.
Skin supple_skin(std::span<const Bone> bones, std::size_t index, Detail detail, double size_m);

} // namespace ochre
