/// Loose items in flight, with drag and wind. Their path is swept, so nothing is too fast to hit.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A missile never hits a companion who is this near its thrower.
inline constexpr double throws_past_m = 2;

void fly_missiles(World& world);
/// Where one would be on each turn, if it hit nothing, until that much time is up or it is down.
std::vector<Vec3> foresee_flight(const World& world, const Missile& missile, Vec3 from,
                                 Vec3 velocity, Turns span);

} // namespace ochre
