/// The land at one point. Heights are in metres above the sea.
#pragma once

#include "world/drainage.hpp"

namespace ochre {

/// What the ground is, where it isn't soil. Each is a share from 0 to 1.
struct Footing {
    /// Scree, or a field of boulders.
    float stones = 0;
    float gravel = 0;
    float sand = 0;
    float bog = 0;

    double stony() const { return std::max(stones, gravel); }
};

/// Brooks and pools only wet the soles. They can be drunk, and are nothing to a walker or a boat.
struct Rill {
    static constexpr float far_m = 100;
    static constexpr float brook_half_m = 0.8F;

    /// To one side or the other of a brook's middle.
    float from_brook_m = far_m;
    /// Negative in one.
    float to_pool_m = far_m;

    double to_edge_m() const { return std::min(std::abs(from_brook_m) - brook_half_m, to_pool_m); }
};

struct Relief {
    double ground = 0;
    /// The level of the nearest water or valley floor. It covers the ground where it is the higher.
    double water = 0;
    /// Roughly how far the water's edge is; negative in the water.
    double to_water_m = 0;
    double to_sea_m = drainage_reach_m;
    /// See `Region`.
    double rugged = 0;
    double rain_mm = 0;
    Footing footing;
    Rill rill;
    /// How broken the water is, from 0 to 1.
    float white_water = 0;

    double above_valley() const { return ground - water; }
    double ground_or_water() const { return std::max(ground, water); }
};

} // namespace ochre
