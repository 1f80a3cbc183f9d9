/// Thick lines on the map: the plan of a wall, or with no length of a trunk or a body.
#pragma once

#include "core/geometry.hpp"
#include <algorithm>
#include <optional>

namespace ochre {

struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius_m = 0;

    /// The nearest point of its middle line.
    Vec2 core_by(Vec2 place) const;
    /// From its edge; negative inside it.
    double gap_m(Vec2 place) const { return distance(place, core_by(place)) - radius_m; }
    Capsule grown(double by_m) const { return {from, to, radius_m + by_m}; }
    /// The nearest place that isn't inside it.
    Vec2 outside(Vec2 place) const;
    /// How far along `start`..`end` (0 to 1) one runs into it, if one does. From inside, that is
    /// only by coming nearer to its middle line.
    std::optional<double> first_touch(Vec2 start, Vec2 end) const {
        const bool is_clear = std::min(start.x, end.x) > std::max(from.x, to.x) + radius_m ||
                              std::max(start.x, end.x) < std::min(from.x, to.x) - radius_m ||
                              std::min(start.z, end.z) > std::max(from.z, to.z) + radius_m ||
                              std::max(start.z, end.z) < std::min(from.z, to.z) - radius_m;
        return is_clear ? std::nullopt : first_touch_within_bounds(start, end);
    }
    /// The part of that which is not worth inlining.
    std::optional<double> first_touch_within_bounds(Vec2 start, Vec2 end) const;
};

} // namespace ochre
