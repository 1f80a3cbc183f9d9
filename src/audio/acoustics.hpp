/// What becomes of a sound on its way to the ear.
#pragma once

#include "audio/device.hpp"

namespace ochre {

inline constexpr double sound_speed_m_s = 343;

struct Ear {
    Vec3 place;
    /// In radians; see `direction`.
    double yaw = 0;
    double pitch = 0;
    /// From 0 in the open to 1 deep in a cave.
    double enclosed = 0;
    bool under_water = false;
};

/// Where a sound is made.
struct Origin {
    /// None for what is all round, or is the listener's own.
    std::optional<Vec3> place;
    double enclosed = 0;
    /// Music and the interface are not, so no cave or water changes them.
    bool in_world = true;
};

/// What distance, rock and water leave of a sound that carries for `range_m`.
Bearing bearing_of(const Ear& ear, const Origin& origin, double range_m);

} // namespace ochre
