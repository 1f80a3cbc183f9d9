/// What a river does within its valley: it swings between bars of gravel, and each stretch of it
/// may have a ford, an island, rapids, a fall or a gorge. Its middle line always stays in the
/// water.
#pragma once

#include "core/geometry.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace ochre {

inline constexpr double river_stretch_m = 600;
/// A river that is slower than this has no rapids and no falls.
inline constexpr double rapids_from_m_s = 1;
inline constexpr double rapids_m_s = 2.2;

/// A valley, or a disc of standing water, on the sheet.
struct Reach {
    Vec2 from;
    Vec2 along;
    double length_m = 0;
    double top_m = 0;
    double fall_m = 0;
    double half_width_m = 0;
    double depth_m = 0;
    double speed_m_s = 0;
    /// In its rapids, if it can have any.
    double swiftest_m_s = 0;
    bool sea = false;
    bool rugged = false;
    std::uint64_t key = 0;

    /// How far along it the point lies, and how far from its edge.
    std::pair<double, double> locate(Vec2 point) const {
        const double run = std::clamp(dot(point - from, along), 0.0, length_m);
        return {run, distance(point, from + along * run) - half_width_m};
    }
};

enum class RiverStretch : std::uint8_t { plain, ford, island, rapids, fall, gorge };

/// Each share runs from 0 to 1.
struct RiverForm {
    RiverStretch stretch = RiverStretch::plain;
    double gravel = 0;
    double white_water = 0;
    double gorge = 0;
};

/// A reach as it is at one point.
struct RiverBed {
    /// How far along a reach that fell evenly the water would be at this level.
    double fallen_m = 0;
    double to_water_m = 0;
    /// Of its deepest part.
    double depth_m = 0;
    RiverForm form;
};

/// For a point that is `run_m` along a river, and `across_m` to the right of its middle.
RiverBed channel_at(const Reach& reach, double run_m, double across_m);

} // namespace ochre
