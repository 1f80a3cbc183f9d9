/// The sun and the clouds, worked out from the turn when asked.
#pragma once

#include "core/time.hpp"
#include "world/continent.hpp"

#include <vector>

namespace ochre {

/// Towards the sun. It is highest at noon everywhere, and its path follows latitude and date.
Vec3 sun_direction(Turns turn, Vec2 place);

/// From 0 at night to 1 by day.
double daylight(Turns turn, Vec2 place);

inline bool is_dark(Turns turn, Vec2 place) {
    return daylight(turn, place) < 0.5;
}

struct Cloud {
    Vec3 centre;
    double radius_m = 0;
    /// Stays with the cloud as it drifts, and decides its shape.
    std::uint64_t shape = 0;
};

/// The clouds within `reach_m` of a place. They drift with a steady west wind.
std::vector<Cloud> clouds_near(std::uint64_t seed, Turns turn, Vec2 place, double reach_m);

} // namespace ochre
