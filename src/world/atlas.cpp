#include "world/atlas.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"
#include "world/search.hpp"

#include <queue>
#include <tuple>

namespace ochre {
namespace {

/// A hollow that is shallower or drier than this has silted up into a plain.
constexpr double lake_depth_m = 30;
constexpr double lake_rain_mm = 330;

float stored(double value) {
    return static_cast<float>(value);
}

/// Wet in the tropics, dry under the subtropical highs, wet again in the westerlies, and dry by
/// the ice.
double rain_belt(double latitude) {
    const double degrees = latitude / radians(1);
    return 0.3 + 2.3 * ramp(29.5, 25, degrees) +
           1.0 * ramp(31.5, 35.5, degrees) * ramp(54, 42, degrees);
}

/// The sides, and one diagonal of each square of four regions, so that no two valleys cross.
void each_neighbour(Cell cell, const auto& visit) {
    for (const Cell side : sides) {
        visit(Cell{cell.x + side.x, cell.z + side.z});
        const Cell corner{side.x - side.z, side.x + side.z};
        const bool falling =
            Dice(0, "diagonal", cell.x + std::min(corner.x, 0), cell.z + std::min(corner.z, 0))
                .chance(0.5);
        if (falling == (corner.x == corner.z)) {
            visit(Cell{cell.x + corner.x, cell.z + corner.z});
        }
    }
}

} // namespace

Atlas::Atlas(std::uint64_t seed)
    : seed_(seed), regions_(std::size_t{regions_across} * regions_across) {
    raise_land();
    let_rain_fall();
    fill_rivers(flood());
    level_shores();
}

Vec2 Atlas::node(Cell cell) const {
    const double stray_m = (*this)[cell].water == Standing::none ? 1600 : 0;
    return centre_of(cell, region_m) + Dice(seed_, "node", cell.x, cell.z).within(stray_m);
}

void Atlas::raise_land() {
    const std::uint64_t key = Dice(seed_, "atlas").bits();
    each_region([&](Cell cell) {
        const Vec2 place = centre_of(cell, region_m);
        const auto layer = [&](int number, double size_km) {
            return noise_layer(key, number, place, 1000 * size_km);
        };
        const Vec2 out = place * (1 / continent_half_m);
        const Vec2 squared{out.x * out.x, out.z * out.z};
        const double inland = 0.87 - std::sqrt(length(squared)) + 0.17 * layer(1, 1100) +
                              0.1 * layer(2, 350) + 0.035 * layer(3, 90) + 0.012 * layer(4, 25) -
                              ramp(0.93, 1, std::max(std::abs(out.x), std::abs(out.z)));
        if (inland <= 0) {
            at(cell).water = Standing::sea;
            return;
        }
        const double crest = ramp(0.3, 0, std::abs(layer(5, 1150) + 0.22 * layer(6, 240)));
        const double range = crest * ramp(-0.5, 0.2, layer(7, 800)) * ramp(0, 0.08, inland);
        const double rolling = ramp(0, 0.1, inland) * (45 * layer(8, 110) + 22 * layer(9, 30));
        at(cell).level_m = stored(std::max(1.0, 520 * inland + rolling + 1700 * range * range));
        at(cell).rugged =
            stored(0.06 + 0.34 * ramp(-0.2, 0.6, layer(10, 190)) + 0.85 * std::sqrt(range));
    });
}

void Atlas::let_rain_fall() {
    // The wind is from the west. It takes up water over the sea, drops it where the land rises,
    // and so comes down the far side dry. The air of neighbouring rows mixes as it goes.
    std::vector<double> moisture(regions_across, 1);
    const std::uint64_t key = Dice(seed_, "rain").bits();
    for (std::int32_t x = -half; x < half; ++x) {
        const std::vector<double> before = moisture;
        for (std::int32_t z = -half; z < half; ++z) {
            const int row = z + half;
            const double mixed = (before[std::max(row - 1, 0)] + before[row] +
                                  before[std::min(row + 1, regions_across - 1)]) /
                                 3;
            Region& region = at({x, z});
            const double rise = (region.level_m - at({x - 4, z}).level_m) / 4;
            const double wrung = std::max(0.0, rise) / 2000;
            const bool sea = region.water == Standing::sea;
            moisture[row] = mix(mixed * (1 - wrung), sea ? 1 : 0.62, sea ? 0.08 : 0.012);

            const Vec2 place = centre_of({x, z}, region_m);
            const double lift = mix(0.45, 1.55, ramp(-70, 70, rise));
            region.rain_mm = stored(720 * mixed * lift * rain_belt(latitude_at(place)) *
                                    (1 + 0.4 * noise(key, place, 420'000)));
        }
    }
}

std::vector<Cell> Atlas::flood() {
    // Priority flood: the water rises from the sea, always over the lowest rim. Chance orders the
    // regions of one level, which makes the valleys across a plain branch.
    using Rim = std::tuple<float, std::uint32_t, Cell>;
    std::priority_queue<Rim, std::vector<Rim>, std::greater<>> rim;
    std::vector<bool> reached(regions_.size());
    std::vector<Cell> order;
    const auto spill_from = [&](Cell low) {
        each_neighbour(low, [&](Cell cell) {
            Region& region = at(cell);
            if (region.water == Standing::sea || reached[index_of(cell)]) {
                return;
            }
            reached[index_of(cell)] = true;
            if (at(low).level_m - region.level_m > lake_depth_m && region.rain_mm > lake_rain_mm) {
                region.water = Standing::lake;
            }
            region.level_m = std::max(region.level_m, at(low).level_m);
            region.drains_x = static_cast<std::int8_t>(low.x - cell.x);
            region.drains_z = static_cast<std::int8_t>(low.z - cell.z);
            rim.emplace(region.level_m, Dice(seed_, "rim", cell.x, cell.z).bits() >> 32U, cell);
            order.push_back(cell);
        });
    };
    each_region([&](Cell cell) {
        if (at(cell).water == Standing::sea) {
            spill_from(cell);
        }
    });
    while (!rim.empty()) {
        const Cell lowest = std::get<Cell>(rim.top());
        rim.pop();
        spill_from(lowest);
    }
    return order;
}

void Atlas::fill_rivers(const std::vector<Cell>& upstream_order) {
    constexpr double evaporates_mm = 220;
    constexpr double least_flow = 0.15;
    std::vector<double> flow(regions_.size());
    for (std::size_t i = upstream_order.size(); i-- > 0;) {
        const Cell cell = upstream_order[i];
        double& own = flow[index_of(cell)];
        own += std::max(0.0, at(cell).rain_mm - evaporates_mm) / 500;
        flow[index_of(downstream(cell))] += own;
        at(cell).half_width_m = stored(own < least_flow ? 0 : 6.5 * std::sqrt(std::sqrt(own)));
    }
}

void Atlas::level_shores() {
    // A river must have come down to the level of a lake or the sea before it gets there.
    each_region([&](Cell cell) {
        for (const Cell side : sides) {
            if (const Region& next = at({cell.x + side.x, cell.z + side.z});
                next.water != Standing::none) {
                at(cell).level_m = std::min(at(cell).level_m, next.level_m);
            }
        }
    });
}

} // namespace ochre
