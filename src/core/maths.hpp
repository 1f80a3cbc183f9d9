/// Maths that gives the same bits on every machine. The C library's transcendental functions do
/// not, so the simulation and the land use these. Angles are in radians.
#pragma once

#include "core/geometry.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace ochre {

inline constexpr double pi = std::numbers::pi;
inline constexpr double full_turn = 2 * pi;

constexpr double radians(double degrees) {
    return degrees * (pi / 180);
}

/// The largest whole number not above `x`.
constexpr std::int64_t floor_of(double x) {
    const auto whole = static_cast<std::int64_t>(x);
    return static_cast<double>(whole) > x ? whole - 1 : whole;
}

/// Within 1e-11 of the true value.
double sine(double angle);
double cosine(double angle);
/// The angle of the point (x, y), from -pi to pi, as closely.
double arctangent(double y, double x);
/// Within one part in 1e9 of the true value, for powers from -60 to 60.
double exponential(double power);

/// The direction on the map for a yaw: 0 is east, and a quarter turn is south.
inline Vec2 heading(double yaw) {
    return {cosine(yaw), sine(yaw)};
}

/// The direction for a yaw and a pitch above the horizon.
inline Vec3 direction(double yaw, double pitch) {
    return at_height(heading(yaw) * cosine(pitch), sine(pitch));
}

/// `v` turned to the right by `angle`.
inline Vec2 turned(Vec2 v, double angle) {
    return v * cosine(angle) + right_of(v) * sine(angle);
}

constexpr double mix(double a, double b, double t) {
    return a + (b - a) * t;
}

/// 0 at `from`, 1 at `to`, and an S-curve between. `from` may be the larger.
[[gnu::always_inline]] constexpr double ramp(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// False for NaN.
constexpr bool is_between(double value, double low, double high) {
    return value >= low && value <= high;
}

} // namespace ochre
