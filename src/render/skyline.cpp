#include "render/skyline.hpp"

#include "core/maths.hpp"

#include <cmath>

namespace ochre {

double Occluder::nearest_m(Vec2 eye) const {
    return distance(eye, Vec2{std::clamp(eye.x, corner.x, corner.x + side_m),
                              std::clamp(eye.z, corner.z, corner.z + side_m)});
}

double Occluder::furthest_m(Vec2 eye) const {
    const Vec2 middle = corner + Vec2{side_m, side_m} * 0.5 - eye;
    return length(Vec2{std::abs(middle.x), std::abs(middle.z)} + Vec2{side_m, side_m} * 0.5);
}

Skyline::Skyline(Vec3 eye) : eye_(eye) {
    rises_.fill(-1e9);
}

std::size_t Skyline::slot_of(std::int64_t bearing) {
    return static_cast<std::size_t>((bearing + bearings) % bearings);
}

std::pair<double, double> Skyline::bearings_of(const Occluder& block) const {
    const Vec2 middle = block.corner + Vec2{block.side_m, block.side_m} * 0.5 - on_map(eye_);
    const Vec2 ahead = unit(middle);
    double left = 0;
    double right = 0;
    for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec2 corner = seen_along(ahead, middle + way * (block.side_m / 2));
        left = std::min(left, corner.z / corner.x);
        right = std::max(right, corner.z / corner.x);
    }
    const double yaw = std::atan2(ahead.z, ahead.x);
    return {(yaw + std::atan(left)) * (bearings / full_turn),
            (yaw + std::atan(right)) * (bearings / full_turn)};
}

void Skyline::raise(const Occluder& block) {
    const double nearest_m = block.nearest_m(on_map(eye_));
    if (nearest_m < block.side_m) {
        return;
    }
    const double above_m = block.height_m - eye_.y;
    const double rise = above_m / (above_m > 0 ? block.furthest_m(on_map(eye_)) : nearest_m);
    const auto [first, last] = bearings_of(block);
    // Each goes by its middle, so that blocks which stand side by side leave no gap.
    for (std::int64_t bearing = floor_of(first + 0.5); bearing < floor_of(last + 0.5); ++bearing) {
        double& known = rises_.at(slot_of(bearing));
        known = std::max(known, rise);
    }
}

bool Skyline::hides(const Occluder& block) const {
    const double nearest_m = block.nearest_m(on_map(eye_));
    if (nearest_m < block.side_m / 2) {
        return false;
    }
    const double above_m = block.height_m - eye_.y;
    const double rise = above_m / (above_m > 0 ? nearest_m : block.furthest_m(on_map(eye_)));
    const auto [first, last] = bearings_of(block);
    for (std::int64_t bearing = floor_of(first) - 1; bearing <= floor_of(last) + 1; ++bearing) {
        if (rises_.at(slot_of(bearing)) < rise) {
            return false;
        }
    }
    return true;
}

} // namespace ochre
