/// How high the nearer land stands all round the eye, so that tiles behind it need not be drawn.
#pragma once

#include "core/geometry.hpp"

#include <array>
#include <cstdint>

namespace ochre {

/// A square of the map, and a height.
struct Occluder {
    Vec2 corner;
    double side_m = 0;
    double height_m = 0;

    double nearest_m(Vec2 eye) const;
    double furthest_m(Vec2 eye) const;
};

class Skyline {
public:
    explicit Skyline(Vec3 eye);

    /// Nothing is seen through the block below its height.
    void raise(const Occluder& block);
    /// Whether all below the block's height is hidden. It must lie beyond all that have been
    /// raised.
    bool hides(const Occluder& block) const;

private:
    static constexpr int bearings = 720;

    /// The first and the last, as real numbers that may run past either end of the list.
    std::pair<double, double> bearings_of(const Occluder& block) const;
    static std::size_t slot_of(std::int64_t bearing);

    Vec3 eye_;
    /// Rise over run.
    std::array<double, bearings> rises_{};
};

} // namespace ochre
