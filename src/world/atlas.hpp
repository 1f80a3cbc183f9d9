/// The continent region by region: its coasts, ranges, rainfall and drainage. Working it out takes
/// a tenth of a second, so terrains with the same seed share one. It never changes.
///
/// Each region has a node, and each node on land drains to a neighbour's by a straight valley. The
/// valleys form trees whose roots are the sea, and no valley leads uphill.
#pragma once

#include "world/continent.hpp"

#include <array>
#include <vector>

namespace ochre {

enum class Standing : std::uint8_t { none, lake, sea };

struct Region {
    /// Of the valley floor or the water at its node, above the sea.
    float level_m = 0;
    /// From 0 on a plain to about 1 in a range.
    float rugged = 0;
    /// In a year.
    float rain_mm = 0;
    /// Of the river that leaves it; 0 if its valley is dry.
    float half_width_m = 0;
    /// The step to the region that it drains to; none for the sea.
    std::int8_t drains_x = 0;
    std::int8_t drains_z = 0;
    Standing water = Standing::none;
};

class Atlas {
public:
    explicit Atlas(std::uint64_t seed);

    std::uint64_t seed() const { return seed_; }

    /// Beyond the edge, the region on the edge.
    const Region& operator[](Cell cell) const { return regions_[index_of(cell)]; }
    Cell downstream(Cell cell) const {
        return {cell.x + (*this)[cell].drains_x, cell.z + (*this)[cell].drains_z};
    }
    Vec2 node(Cell cell) const;

    /// Gives values between those of the four regions round a place.
    struct Blend {
        std::array<const Region*, 4> corners{};
        Vec2 share;

        double operator()(float Region::*value) const {
            return mix(mix(corners[0]->*value, corners[1]->*value, share.x),
                       mix(corners[2]->*value, corners[3]->*value, share.x), share.z);
        }
    };

    Blend blend_at(Vec2 place) const {
        const Vec2 shifted = place * (1 / region_m) - Vec2{0.5, 0.5};
        const Cell corner = cell_of(shifted, 1);
        const auto region = [&](int right, int down) {
            return &(*this)[{corner.x + right, corner.z + down}];
        };
        return {{region(0, 0), region(1, 0), region(0, 1), region(1, 1)},
                {shifted.x - corner.x, shifted.z - corner.z}};
    }
    double blended(Vec2 place, float Region::*value) const { return blend_at(place)(value); }

    static void each_region(const auto& visit) {
        for (std::int32_t z = -half; z < half; ++z) {
            for (std::int32_t x = -half; x < half; ++x) {
                visit(Cell{x, z});
            }
        }
    }

    static std::size_t index_of(Cell cell) {
        const auto along = [](std::int32_t at) {
            return static_cast<std::size_t>(std::clamp(at, -half, half - 1) + half);
        };
        return along(cell.z) * regions_across + along(cell.x);
    }

private:
    static constexpr std::int32_t half = regions_across / 2;

    Region& at(Cell cell) { return regions_[index_of(cell)]; }
    void raise_land();
    void let_rain_fall();
    /// Gives the land's regions, each after the one that it drains to.
    std::vector<Cell> flood();
    void fill_rivers(const std::vector<Cell>& upstream_order);
    void level_shores();

    std::uint64_t seed_;
    std::vector<Region> regions_;
};

} // namespace ochre
