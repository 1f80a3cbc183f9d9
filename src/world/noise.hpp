#pragma once

#include "core/geometry.hpp"
#include "core/maths.hpp"
#include "core/random.hpp"

#include <cstdint>

namespace ochre {

/// Smooth gradient noise from about -1 to 1, with hills about `size_m` apart. It is always inlined,
/// so that a size that is a constant costs no division, and several layers overlap in the
/// processor.
[[gnu::always_inline, gnu::flatten]] inline double noise(std::uint64_t seed, Vec2 point,
                                                         double size_m) {
    const Vec2 scaled = point * (1 / size_m);
    const std::int64_t left = floor_of(scaled.x);
    const std::int64_t top = floor_of(scaled.z);
    const double x = scaled.x - static_cast<double>(left);
    const double z = scaled.z - static_cast<double>(top);

    const auto from_corner = [&](int right, int down) {
        const std::uint64_t bits =
            scramble(seed + static_cast<std::uint64_t>(left + right) * 0x9e3779b97f4a7c15U +
                     static_cast<std::uint64_t>(top + down) * 0xc2b2ae3d27d4eb4fU);
        const auto slope = [](std::uint64_t part) {
            return static_cast<double>(static_cast<std::int32_t>(part));
        };
        return slope(bits) * (x - right) + slope(bits >> 32U) * (z - down);
    };
    const double across = x * x * (3 - 2 * x);
    const double north = mix(from_corner(0, 0), from_corner(1, 0), across);
    const double south = mix(from_corner(0, 1), from_corner(1, 1), across);
    return 1.8 * 0x1p-31 * mix(north, south, z * z * (3 - 2 * z));
}

/// One of several that are summed. Each is shifted, so that their lattices, where noise is zero,
/// don't line up.
[[gnu::always_inline]] inline double noise_layer(std::uint64_t seed, int layer, Vec2 point,
                                                 double size_m) {
    return noise(seed + layer, point + Vec2{0.37, 0.61} * (size_m * layer), size_m);
}

} // namespace ochre
