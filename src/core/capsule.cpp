#include "core/capsule.hpp"

#include <algorithm>

namespace ochre {

Vec2 Capsule::core_by(Vec2 place) const {
    const Vec2 run = to - from;
    const double squared = dot(run, run);
    return squared > 0 ? from + run * std::clamp(dot(place - from, run) / squared, 0.0, 1.0) : from;
}

Vec2 Capsule::outside(Vec2 place) const {
    const Vec2 core = core_by(place);
    if (distance(place, core) >= radius_m) {
        return place;
    }
    return core + (place == core ? right_of(unit(to - from)) : unit(place - core)) * radius_m;
}

std::optional<double> Capsule::first_touch_within_bounds(Vec2 start, Vec2 end) const {
    constexpr double graze_m = 0.005;

    const Vec2 run = end - start;
    const double squared = dot(run, run);
    // Most lie wholly to one side.
    const double from_aside = dot(from - start, right_of(run));
    const double to_aside = dot(to - start, right_of(run));
    if (from_aside * to_aside > 0 &&
        std::min(from_aside * from_aside, to_aside * to_aside) > radius_m * radius_m * squared) {
        return std::nullopt;
    }
    const double reach = std::min(radius_m, distance(start, core_by(start))) - graze_m;
    if (reach <= 0 || squared == 0) {
        return std::nullopt;
    }
    double first = 2;
    for (const Vec2 cap : {from, to}) {
        const double along = dot(cap - start, run) / squared;
        const Vec2 miss = start + run * along - cap;
        if (const double slack = reach * reach - dot(miss, miss); along > 0 && slack > 0) {
            first = std::min(first, along - std::sqrt(slack / squared));
        }
    }
    if (from != to) {
        const Vec2 axis = unit(to - from);
        const Vec2 local = seen_along(axis, start - from);
        const Vec2 step = seen_along(axis, run);
        if (std::abs(local.z) > reach && local.z * step.z < 0) {
            const double share = (std::abs(local.z) - reach) / std::abs(step.z);
            const double along = local.x + step.x * share;
            first = along > 0 && along < distance(from, to) ? std::min(first, share) : first;
        }
    }
    return first <= 1 ? std::optional(std::max(0.0, first)) : std::nullopt;
}

} // namespace ochre
