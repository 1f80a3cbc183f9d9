#pragma once

#include "core/geometry.hpp"

#include <cstdint>

namespace ochre {

/// Smooth gradient noise from about -1 to 1, with hills about `size_m` apart.
double noise(std::uint64_t seed, Vec2 point, double size_m);

/// One of several that are summed. Each is shifted, so that their lattices, where noise is zero,
/// don't line up.
inline double noise_layer(std::uint64_t seed, int layer, Vec2 point, double size_m) {
    return noise(seed + layer, point + Vec2{0.37, 0.61} * (size_m * layer), size_m);
}

} // namespace ochre
