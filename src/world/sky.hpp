/// The sun, the moon and the clouds, worked out when asked.
#pragma once

#include "core/time.hpp"
#include "world/continent.hpp"

#include <vector>

namespace ochre {

/// Towards the sun. It is highest at noon everywhere, and its path follows latitude and date.
Vec3 sun_direction(Turns turn, Vec2 place);

/// From 0 at one new moon, through a half at the full, to 1 at the next.
double moon_phase(Turns turn);
Vec3 moon_direction(Turns turn, Vec2 place);

/// Towards the point of the sky that is `rise` (a sine) north of its equator, and has turned by
/// `angle` since it stood due south.
Vec3 sky_direction(double rise, double angle, Vec2 place);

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

/// The clouds within `reach_m` of a point on the valley floor, once the wind has carried them by
/// `drift`. As `cover` rises from 0 to 1, more of them swell from nothing, and all sink lower.
std::vector<Cloud> clouds_near(std::uint64_t seed, Vec2 drift, double cover, Vec3 floor,
                               double reach_m);

} // namespace ochre
