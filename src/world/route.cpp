#include "world/route.hpp"
#include "world/search.hpp"

#include <map>
#include <utility>

namespace ochre {
namespace {

constexpr double path_step_m = 100;
/// Higher above its valley than this, the ground is broken by crags too small for a path to allow
/// for.
constexpr double crags_above_m = 290;
constexpr std::size_t most_path_cells = 40'000;

/// The region at the nearer end of the nearest valley, which may not be the one that the place is
/// in. None at sea.
std::optional<Cell> valley_of(const Drainage& drainage, Vec2 place) {
    const Atlas& atlas = *drainage.atlas();
    std::optional<Cell> nearest;
    double least_m = 1e9;
    each_cell_near(place, region_m, region_m, [&](Cell cell) {
        const bool ends_on_land = atlas[atlas.downstream(cell)].water == Standing::none;
        for (int step = 0; step < 8 && atlas[cell].water == Standing::none; ++step) {
            if (const double apart = distance(drainage.along_valley(cell, step / 8.0), place);
                apart < least_m) {
                least_m = apart;
                nearest = step > 4 && ends_on_land ? atlas.downstream(cell) : cell;
            }
        }
    });
    return nearest;
}

/// Whether a path is likely between two places. It takes few looks, as a route asks it of many.
bool is_pass(const Terrain& terrain, Vec2 from, Vec2 to) {
    return std::ranges::all_of(std::array{0.5, 0.35, 0.65, 0.2, 0.8}, [&](double share) {
        return terrain.relief(from + (to - from) * share).above_valley() < crags_above_m;
    });
}

} // namespace

bool is_low_between(const Terrain& terrain, Vec2 from, Vec2 to) {
    constexpr int looks = 40;
    constexpr double highest_m = 200;
    for (int look = 1; look < looks; ++look) {
        if (terrain.relief(from + (to - from) * (1.0 * look / looks)).above_valley() > highest_m) {
            return false;
        }
    }
    return true;
}

std::vector<Vec2> find_route(const Terrain& terrain, Vec2 from, Vec2 goal) {
    const Drainage* drainage = terrain.drainage();
    if (drainage == nullptr || (distance(from, goal) < region_m && is_pass(terrain, from, goal))) {
        return {goal};
    }
    const Atlas& atlas = *drainage->atlas();
    const auto is_land = [&](Cell cell) { return atlas[cell].water == Standing::none; };
    const auto cost = [&](Cell here, Cell next) {
        if (!is_land(next) || (!is_land({here.x, next.z}) && !is_land({next.x, here.z}))) {
            return 0.0;
        }
        const double dry = atlas[next].half_width_m == 0 ? 1 : 0;
        if (atlas.downstream(here) == next || atlas.downstream(next) == here) {
            return 1 + dry;
        }
        const bool rugged = std::max(atlas[here].rugged, atlas[next].rugged) > 0.45;
        if (rugged &&
            !is_pass(terrain, drainage->along_valley(here, 0), drainage->along_valley(next, 0))) {
            return 0.0;
        }
        return (rugged ? 2.5 : 1.2) + dry;
    };
    const std::optional<Cell> first = valley_of(*drainage, from);
    const std::optional<Cell> last = valley_of(*drainage, goal);
    const auto regions = first && last ? search(*first, *last, 0, SIZE_MAX, cost) : std::nullopt;
    if (!regions || !first) {
        return {};
    }
    std::vector<Vec2> route{drainage->along_valley(*first, 0)};
    for (const Cell region : *regions) {
        route.push_back(drainage->along_valley(region, 0));
    }
    route.push_back(goal);

    // Neither end goes back to a node that it has no need of.
    if (const std::size_t n = route.size(); n > 2 && is_pass(terrain, route[n - 3], goal)) {
        route.erase(route.end() - 2);
    }
    if (is_pass(terrain, from, route[1])) {
        route.erase(route.begin());
    }
    return route;
}

std::vector<Vec2> find_path(const Terrain& terrain, Vec2 from, Vec2 goal, double near_m) {
    std::map<Cell, Relief> reliefs;
    const auto relief_of = [&](Cell cell) {
        const auto [entry, fresh] = reliefs.try_emplace(cell);
        return fresh ? entry->second = terrain.relief(centre_of(cell, path_step_m)) : entry->second;
    };
    const auto cost = [&](Cell here, Cell next) {
        const Relief there = relief_of(next);
        const double slope = std::abs(there.ground - relief_of(here).ground) / path_step_m;
        if (slope > 0.5 || there.to_water_m < -longest_swim_m / 2) {
            return 0.0;
        }

        return 1 + 4 * slope + 12 * ramp(60, 1.5 * crags_above_m, there.above_valley()) +
               (there.to_water_m < path_step_m / 2 ? 3 : 0);
    };
    const auto cells = search(cell_of(from, path_step_m), cell_of(goal, path_step_m),
                              near_m / path_step_m, most_path_cells, cost);
    if (!cells) {
        return {};
    }
    std::vector<Vec2> path;
    for (const Cell cell : *cells) {
        // Nobody should stop in the water.
        if (relief_of(cell).to_water_m > 8) {
            path.push_back(centre_of(cell, path_step_m));
        }
    }
    if (near_m == 0 || path.empty()) {
        path.push_back(near_m == 0 ? goal : from);
    }
    return path;
}

std::vector<Vec2> find_detour(const Land& land, Vec2 from, Vec2 goal, bool frozen) {
    constexpr double enough_m = 120;
    constexpr std::size_t most_plots = 1500;
    const Cell first = cell_of(from, plot_m);
    const auto is_open = [&](Cell cell) {
        return cell == first || !land.going(cell).bars_way(frozen);
    };
    const auto is_swum = [&](Cell cell) {
        return !frozen && land.going(cell).wet &&
               land.water_depth(centre_of(cell, plot_m)) > deepest_wade_m;
    };
    const auto cost = [&](Cell here, Cell next) {
        if (!is_open(next) || !is_open({here.x, next.z}) || !is_open({next.x, here.z})) {
            return 0.0;
        }
        return is_swum(next) ? 4.0 : 1.0;
    };
    const double near = std::max(0.0, distance(from, goal) - enough_m) / plot_m;
    std::vector<Vec2> points;
    for (const Cell cell : search(first, cell_of(goal, plot_m), near, most_plots, cost)
                               .value_or(std::vector<Cell>())) {
        // A current would sweep a swimmer past a point in the water.
        if (!is_swum(cell)) {
            points.push_back(centre_of(cell, plot_m));
        }
    }
    return points;
}

double longest_dry_stretch_m(const Terrain& terrain, Vec2 from, const std::vector<Vec2>& route) {
    constexpr double look_m = 1000;
    constexpr double hours_walk_m = 3000;
    double longest = 0;
    double dry = 0;
    for (const Vec2 stage : route) {
        const int looks = 1 + static_cast<int>(distance(from, stage) / look_m);
        for (int look = 1; look <= looks; ++look) {
            const Relief relief = terrain.relief(from + (stage - from) * (1.0 * look / looks));
            const bool watered =
                relief.to_water_m < hours_walk_m && relief.to_water_m < relief.to_sea_m;
            dry = watered ? 0 : dry + distance(from, stage) / looks;
            longest = std::max(longest, dry);
        }
        from = stage;
    }
    return longest;
}

} // namespace ochre
