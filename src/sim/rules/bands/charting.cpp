#include "sim/rules/bands/charting.hpp"

#include <utility>

namespace ochre {
namespace {

constexpr double sees_m = 5000;
constexpr double sees_crag_m = 900;

void chart_cave(World& world, EntityId person) {
    const Vec2 place = world.place_of(person);
    each_cell_near(place, sees_crag_m, region_m, [&](Cell region) {
        const Cave* cave = world.land.caves().in(region);
        if (cave != nullptr && distance(cave->centre, place) < sees_crag_m &&
            world.band_of(person).chart.caves.try_emplace(region).second) {
            world.report(person, event::CaveFound{});
        }
    });
}

} // namespace

void chart_land(World& world) {
    for (const auto& row : world.people) {
        auto& seen = world.band_of(row.id).chart.seen;
        chart_cave(world, row.id);
        const Cell own = cell_of(world.place_of(row.id), chart_square_m);
        if (std::exchange(seen[own], true)) {
            continue;
        }
        const Vec2 middle = centre_of(own, chart_square_m);
        each_cell_near(middle, sees_m, chart_square_m, [&](Cell square) {
            if (distance(centre_of(square, chart_square_m), middle) < sees_m + 300) {
                seen.try_emplace(square);
            }
        });
    }
}

} // namespace ochre
