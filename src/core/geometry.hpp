/// Points and directions in metres: x east, y up, z south. `Vec2` lies on the map.
#pragma once

#include <cmath>
#include <optional>

namespace ochre {

struct Vec2 {
    double x = 0;
    double z = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.z * k}; }

    void serialize(auto& archive) { archive(x, z); }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }

    void serialize(auto& archive) { archive(x, y, z); }
};

constexpr Vec2 on_map(Vec3 v) {
    return {v.x, v.z};
}

constexpr Vec3 at_height(Vec2 v, double y) {
    return {v.x, y, v.z};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// A quarter turn to the right of `forward`, seen from above.
constexpr Vec2 right_of(Vec2 forward) {
    return {-forward.z, forward.x};
}

template <class Vec>
[[gnu::always_inline]] inline double length(Vec v) {
    return std::sqrt(dot(v, v));
}

template <class Vec>
[[gnu::always_inline]] inline double distance(Vec a, Vec b) {
    return length(a - b);
}

/// The direction of `v`; east if it has none.
template <class Vec>
[[gnu::always_inline]] inline Vec unit(Vec v) {
    const double size = length(v);
    return size > 1e-12 ? v * (1 / size) : Vec{.x = 1};
}

/// An upright cylinder: the shape of every body, trunk and boulder.
struct Cylinder {
    Vec3 base;
    double radius = 0;
    double height = 0;
};

/// How far along `from`..`to` (0 to 1) the segment first touches the cylinder, if it does.
std::optional<double> first_touch(Vec3 from, Vec3 to, const Cylinder& cylinder);

/// An offset as one who faces `forward` sees it: ahead as x, and to the right as z.
constexpr Vec2 seen_along(Vec2 forward, Vec2 offset) {
    return {dot(offset, forward), dot(offset, right_of(forward))};
}
/// The reverse.
constexpr Vec2 laid_along(Vec2 forward, Vec2 local) {
    return forward * local.x + right_of(forward) * local.z;
}

} // namespace ochre
