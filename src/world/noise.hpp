#pragma once

#include "core/geometry.hpp"

#include <cstdint>

namespace ochre {

/// Smooth gradient noise from about -1 to 1, with hills about `size_m` apart.
double noise(std::uint64_t seed, Vec2 point, double size_m);

} // namespace ochre
