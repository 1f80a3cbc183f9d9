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
    /// From 0 to 1: how hard it showers.
    double heaviness = 0;
};

/// All the clouds of a sky. They lie on a lattice, which repeats after `cloud_lattice_m`.
struct Cloudscape {
    std::uint64_t seed = 0;
    /// How far the wind has carried them.
    Vec2 drift;
    /// As it rises from 0 to 1, more of them swell from nothing, and all sink lower.
    double cover = 0;
    /// The share of them that shower.
    double heavy = 0;
};
inline constexpr double cloud_lattice_m = 2000 * 4096;

/// Those within `reach_m` of a point on the valley floor.
std::vector<Cloud> clouds_near(const Cloudscape& sky, Vec3 floor, double reach_m);
/// From 0 to 1: how hard the cloud over a place showers on it.
double shower_at(const Cloudscape& sky, Vec2 place);

} // namespace ochre
