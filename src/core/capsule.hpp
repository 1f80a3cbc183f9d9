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

/// The least box round a capsule, square to the map. Most pairs can be told apart by these.
struct MapBox {
    Vec2 low;
    Vec2 high;

    explicit MapBox(const Capsule& of)
        : low{std::min(of.from.x, of.to.x) - of.radius_m,
              std::min(of.from.z, of.to.z) - of.radius_m},
          high{std::max(of.from.x, of.to.x) + of.radius_m,
               std::max(of.from.z, of.to.z) + of.radius_m} {}

    /// With no branch, since in a crowd the answer can't be predicted.
    bool meets(const MapBox& other) const {
        return std::max(std::max(low.x - other.high.x, other.low.x - high.x),
                        std::max(low.z - other.high.z, other.low.z - high.z)) <= 0;
    }
};

} // namespace ochre
