/// The continent's frame: 512 by 512 regions of 8 km, centred on the origin, with north at -z.
#pragma once

#include "core/maths.hpp"

namespace ochre {

inline constexpr double region_m = 8000;
inline constexpr double plot_m = 8;
inline constexpr int regions_across = 512;
inline constexpr double continent_half_m = region_m * regions_across / 2;

/// A square of some grid laid over the map. Square {0, 0} has its corner at the origin.
struct Cell {
    std::int32_t x = 0;
    std::int32_t z = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    void serialize(auto& archive) { archive(x, z); }
};

[[gnu::always_inline]] constexpr Cell cell_of(Vec2 point, double size_m) {
    return {static_cast<std::int32_t>(floor_of(point.x / size_m)),
            static_cast<std::int32_t>(floor_of(point.z / size_m))};
}

constexpr Vec2 centre_of(Cell cell, double size_m) {
    return {(cell.x + 0.5) * size_m, (cell.z + 0.5) * size_m};
}

/// Calls `visit` for each cell that the square of `reach_m` either side of `point` touches.
void each_cell_near(Vec2 point, double reach_m, double size_m, const auto& visit) {
    const Cell low = cell_of(point - Vec2{reach_m, reach_m}, size_m);
    const Cell high = cell_of(point + Vec2{reach_m, reach_m}, size_m);
    for (std::int32_t z = low.z; z <= high.z; ++z) {
        for (std::int32_t x = low.x; x <= high.x; ++x) {
            visit(Cell{x, z});
        }
    }
}

/// Calls `visit` for each cell on the rim of the square that reaches `ring` cells from `middle`.
void each_cell_of_ring(Cell middle, int ring, const auto& visit) {
    for (int z = -ring; z <= ring; ++z) {
        const int step = z == ring || z == -ring ? 1 : 2 * ring;
        for (int x = -ring; x <= ring; x += step) {
            visit(Cell{middle.x + x, middle.z + z});
        }
    }
}

/// False also for a point that isn't finite.
inline bool is_on_continent(Vec3 point) {
    constexpr double sky_m = 1e5;
    return std::abs(point.x) <= continent_half_m && std::abs(point.z) <= continent_half_m &&
           std::abs(point.y) <= sky_m;
}

constexpr Vec2 kept_on_continent(Vec2 point) {
    return {std::clamp(point.x, -continent_half_m, continent_half_m),
            std::clamp(point.z, -continent_half_m, continent_half_m)};
}

/// In radians; the origin lies at 38 degrees north.
constexpr double latitude_at(Vec2 point) {
    constexpr double degree_m = 111'200;
    return radians(38 - point.z / degree_m);
}

/// Goals and homes may lie a little over the edge.
inline bool is_place(Vec2 place) {
    return is_on_continent(at_height(place * 0.9, 0));
}

/// In a cache of `side` squared slots, the cells near any one all have different ones.
constexpr std::uint64_t window_slot(Cell cell, std::uint32_t side) {
    return static_cast<std::uint32_t>(cell.z) % side * side +
           static_cast<std::uint32_t>(cell.x) % side;
}

} // namespace ochre
