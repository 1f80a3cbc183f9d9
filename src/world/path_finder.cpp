#include "world/path_finder.hpp"
#include "world/search.hpp"

#include <ranges>
#include <utility>

namespace ochre {
namespace {

/// Higher above its valley than this, the ground is broken by crags too small for a path to allow
/// for.
constexpr double crags_above_m = 290;
constexpr std::size_t most_path_cells = 40'000;
/// A walker cuts corners, so a way is planned with some to spare.
constexpr double plans_dry_m = dry_shod_m / 4;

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

/// Calls `visit(cell, enters_m, leaves_m)` for each plot that the line touches, in order, until it
/// gives false. Gives whether the end was reached.
bool each_plot_along(Vec2 from, Vec2 to, const auto& visit) {
    const double whole_m = distance(from, to);
    const Vec2 ahead = unit(to - from);
    const auto edge_m = [](std::int32_t index, double start, double pace) {
        return pace == 0 ? no_way_m : ((index + (pace > 0 ? 1 : 0)) * plot_m - start) / pace;
    };
    double enters_m = 0;
    for (Cell cell = cell_of(from, plot_m);;) {
        const double east_m = edge_m(cell.x, from.x, ahead.x);
        const double south_m = edge_m(cell.z, from.z, ahead.z);
        const double leaves_m = std::min({east_m, south_m, whole_m});
        if (!visit(cell, enters_m, leaves_m)) {
            return false;
        }
        if (leaves_m >= whole_m) {
            return true;
        }
        if (east_m < south_m) {
            cell.x += ahead.x > 0 ? 1 : -1;
        } else {
            cell.z += ahead.z > 0 ? 1 : -1;
        }
        enters_m = leaves_m;
    }
}

/// Calls `visit(place, span_m)` for places on a part of a line, close enough to find any brook.
void each_sounding(Vec2 from, Vec2 to, double enters_m, double leaves_m, const auto& visit) {
    constexpr double sounds_every_m = 2.5;
    const int count = 1 + static_cast<int>((leaves_m - enters_m) / sounds_every_m);
    const double span_m = (leaves_m - enters_m) / count;
    const Vec2 ahead = unit(to - from);
    for (int i = 1; i <= count; ++i) {
        visit(from + ahead * (enters_m + i * span_m), span_m);
    }
}

/// How much of a soaking such water is. Wet feet are a good part of it.
double soaking(double depth_m) {
    return depth_m > plans_dry_m ? mix(0.4, 1, ramp(dry_shod_m, deepest_wade_m, depth_m)) : 0;
}

/// What each metre of it costs beyond a dry one.
double toil(double depth_m) {
    return depth_m > deepest_wade_m ? 3 : ramp(dry_shod_m, 2 * dry_shod_m, depth_m);
}

bool is_by_cliff(const Land& land, Cell cell) {
    return std::ranges::any_of(sides, [&](Cell side) {
        return land.going({cell.x + side.x, cell.z + side.z}).steep;
    });
}

/// A point beside the first cliff on the line, by way of which the goal is hardly further. Most
/// cliffs are small, and this costs a hundredth of a search.
std::optional<Vec2> way_past_cliff(const Land& land, const PathFinder& finder, Vec2 from, Vec2 goal,
                                   double allowed_m) {
    const Vec2 ahead = unit(goal - from);
    double cliff_m = 0;
    each_plot_along(from, goal, [&](Cell cell, double enters_m, double /*leaves_m*/) {
        cliff_m = enters_m;
        return enters_m == 0 || !land.going(cell).steep;
    });
    for (const double aside_m : {16, -16, 32, -32, 56, -56, 90, -90}) {
        const Vec2 by = from + ahead * (cliff_m + plot_m) + right_of(ahead) * aside_m;
        if (const Going going = land.going_at(by);
            going.is_passable() && !going.wet &&
            finder.cost_m(from, by) + finder.cost_m(by, goal) < allowed_m) {
            return by;
        }
    }
    return std::nullopt;
}

} // namespace

double PathFinder::depth_m(Vec2 place) const {
    return !wading_.frozen && land_.going_at(place).wet ? land_.sounding(place) : 0;
}

double PathFinder::cost_m(Vec2 from, Vec2 to, double enough_m) const {
    // Whoever has slid onto a cliff, or been carried out too far, may leave.
    const Cell first = cell_of(from, plot_m);
    const bool crosses_deep = wading_.frozen || land_.going(first).deep;
    bool wet = false;
    const bool open =
        each_plot_along(from, to, [&](Cell cell, double /*enters_m*/, double /*leaves_m*/) {
            const Going going = land_.going(cell);
            wet = wet || going.wet;
            return cell == first || !going.bars_way(crosses_deep);
        });
    if (!open) {
        return no_way_m;
    }
    // Soundings are dear, so they are left until the line is known to be open.
    const double length_m = distance(from, to);
    return wet && !wading_.frozen ? length_m + wading_m(from, to, enough_m - length_m + 1)
                                  : length_m;
}

double PathFinder::wading_m(Vec2 from, Vec2 to, double enough_m) const {
    double extra_m = 0;
    double soaked = soaking(depth_m(from));
    const auto wade = [&](Vec2 place, double span_m) {
        const double depth = depth_m(place);
        const double before = std::exchange(soaked, soaking(depth));
        extra_m += span_m * toil(depth) + wading_.keeps_dry_m * std::max(0.0, soaked - before);
    };
    each_plot_along(from, to, [&](Cell cell, double enters_m, double leaves_m) {
        if (land_.going(cell).wet) {
            each_sounding(from, to, enters_m, leaves_m, wade);
        }
        return extra_m <= enough_m;
    });
    return extra_m;
}

double PathFinder::deepest_m(Vec2 from, Vec2 to, double enough_m) const {
    double deepest = 0;
    each_plot_along(from, to, [&](Cell cell, double enters_m, double leaves_m) {
        if (!wading_.frozen && land_.going(cell).wet) {
            each_sounding(from, to, enters_m, leaves_m, [&](Vec2 place, double /*span_m*/) {
                deepest = std::max(deepest, depth_m(place));
            });
        }
        return deepest <= enough_m;
    });
    return deepest;
}

bool PathFinder::is_over_river(Vec2 from, Vec2 to) const {
    bool over = false;
    bool wet = depth_m(from) > 0;
    each_plot_along(from, to, [&](Cell /*cell*/, double enters_m, double leaves_m) {
        each_sounding(from, to, enters_m, leaves_m, [&](Vec2 place, double /*span_m*/) {
            const bool was_wet = std::exchange(wet, depth_m(place) > dry_shod_m);
            over = over != (wet && !was_wet && land_.terrain().current(place) != Vec2{});
        });
        return true;
    });
    return over && !wet;
}

bool PathFinder::is_low_between(Vec2 from, Vec2 to) const {
    constexpr double highest_m = 200;
    const int looks = 1 + static_cast<int>(distance(from, to) / stage_m);
    for (int look = 1; look < looks; ++look) {
        const Vec2 place = from + (to - from) * (1.0 * look / looks);
        if (land_.elevation(cell_of(place, stage_m)).above_valley > highest_m) {
            return false;
        }
    }
    return true;
}

PathFinder::Points PathFinder::route(Vec2 from, Vec2 goal) const {
    const Terrain& terrain = land_.terrain();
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
    // Or a goal that mountains shut in would have the whole continent searched.
    const double widest = 8 * (distance(from, goal) / region_m + 4);
    const auto limit = static_cast<std::size_t>(widest * widest);
    const auto regions = first && last ? search(*first, *last, 0, limit, cost) : std::nullopt;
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

PathFinder::Points PathFinder::stages(Vec2 from, Vec2 goal, double near_m) const {
    const auto cost = [&](Cell here, Cell next) {
        const Elevation there = land_.elevation(next);
        const double slope = std::abs(there.ground - land_.elevation(here).ground) / stage_m;
        if (slope > 0.5 || there.to_water_m < -longest_swim_m / 2) {
            return 0.0;
        }
        const bool may_wet = !wading_.frozen && there.to_water_m < stage_m / 2;
        return 1 + 4 * slope + 12 * ramp(60, 1.5 * crags_above_m, there.above_valley) +
               (may_wet ? 3 + wading_.keeps_dry_m / stage_m : 0);
    };
    const auto cells = search(cell_of(from, stage_m), cell_of(goal, stage_m), near_m / stage_m,
                              most_path_cells, cost);
    if (!cells) {
        return {};
    }
    std::vector<Vec2> path;
    for (const Cell cell : *cells) {
        // Nobody should stop in the water, or on a cliff.
        if (land_.elevation(cell).to_water_m > 8 &&
            land_.going_at(centre_of(cell, stage_m)).is_passable()) {
            path.push_back(centre_of(cell, stage_m));
        }
    }
    if (near_m == 0 || path.empty()) {
        path.push_back(near_m == 0 ? goal : from);
    }
    return path;
}

PathFinder::Points PathFinder::corners(Vec2 from, Vec2 goal, double near_m,
                                       std::size_t most_plots) const {
    constexpr double not_worth_a_search_m = 12;
    const double straight_m = cost_m(from, goal);
    if (straight_m < distance(from, goal) + not_worth_a_search_m) {
        return {goal};
    }
    if (wading_.keeps_dry_m > 0 && is_over_river(from, goal)) {
        return PathFinder(land_).corners(from, goal, near_m, most_plots);
    }
    const double allowed_m = 1.15 * distance(from, goal) + 3 * not_worth_a_search_m +
                             wading_.keeps_dry_m * soaking(depth_m(goal));
    if (const std::optional<Vec2> by =
            straight_m == no_way_m && land_.caves().near(goal, plot_m) == nullptr
                ? way_past_cliff(land_, *this, from, goal, allowed_m)
                : std::nullopt) {
        return {*by, goal};
    }
    Points points = plots_to(from, goal, near_m, most_plots);
    if (points.empty()) {
        return straight_m < no_way_m ? Points{goal} : Points{};
    }
    if (near_m == 0) {
        points.push_back(goal);
    }
    return pulled_taut(from, points);
}

PathFinder::Points PathFinder::plots_to(Vec2 from, Vec2 goal, double near_m, std::size_t most_plots,
                                        double by_crag) const {
    const Cell first = cell_of(from, plot_m);
    const Cell last = cell_of(goal, plot_m);
    const auto is_open = [&](Cell cell) {
        return cell == first || !land_.going(cell).bars_way(wading_.frozen);
    };
    const auto cost = [&](Cell here, Cell next) {
        if (!is_open(next) || !is_open({here.x, next.z}) || !is_open({next.x, here.z})) {
            return 0.0;
        }
        const Vec2 start = centre_of(here, plot_m);
        const Vec2 end = centre_of(next, plot_m);
        const Going going = land_.going(next);
        if (land_.going(here).wet || going.wet) {
            // Most of a wide river is deep from plot to plot, and soundings are dear.
            const double least_m = std::min(depth_m(start), depth_m(end));
            return least_m > deepest_wade_m ? 1 + toil(least_m)
                                            : cost_m(start, end) / distance(start, end);
        }
        return going.crag ? by_crag : 1.0;
    };
    // What is at the foot of a cliff is reached from the plot beside it.
    const double near = std::max(near_m / plot_m, is_open(last) ? 0 : 1.5);
    const auto cells = search(first, last, near, most_plots, cost);
    if (!cells || cells->empty()) {
        return {};
    }
    Points points{centre_of(first, plot_m)};
    for (const Cell cell : *cells) {
        // A current would sweep a swimmer past a point in the water, and a crag has its own ways.
        // But the way that is waded along the foot of a cliff must not be cut short.
        const double depth = depth_m(centre_of(cell, plot_m));
        if ((depth <= plans_dry_m || (depth <= deepest_wade_m && is_by_cliff(land_, cell))) &&
            !land_.going(cell).crag) {
            points.push_back(centre_of(cell, plot_m));
        }
    }
    return points;
}

PathFinder::Points PathFinder::first_steps(Vec2 from, Vec2 goal) const {
    constexpr std::ptrdiff_t few = 5;
    constexpr std::size_t most_plots = 1000;
    constexpr double beside_m = 4 * plot_m;
    constexpr double keeps_off_crag = 20;
    // A walker hugs a cave's crag to get round it, and a cliff may stand against the crag.
    const Cave* cave = land_.caves().near(from, beside_m);
    const bool skirts = cave != nullptr && !cave->covers(from);
    Points steps = skirts ? plots_to(from, cave->covers(goal) ? cave->mouth() : goal, 0,
                                     4 * most_plots, keeps_off_crag)
                          : plots_to(from, goal, 0, most_plots);
    const auto last_beside = std::ranges::find_if(steps.rbegin(), steps.rend(), [&](Vec2 step) {
        return skirts && land_.caves().near(step, beside_m) != nullptr;
    });
    steps.resize(std::min(std::ssize(steps), std::max(few, steps.rend() - last_beside)));
    // The first is the walker's own.
    steps.erase(steps.begin(), steps.begin() + std::min<std::ptrdiff_t>(1, std::ssize(steps)));
    return steps;
}

bool PathFinder::is_hemmed_in(Vec2 place) const {
    constexpr std::size_t few = 400;
    std::vector<Cell> cells{cell_of(place, plot_m)};
    Reached reached;
    reached[cells.front()].seen = true;
    for (std::size_t i = 0; i < cells.size() && cells.size() < few; ++i) {
        for (const Cell step : sides) {
            const Cell next{cells[i].x + step.x, cells[i].z + step.z};
            if (!std::exchange(reached[next].seen, true) && !land_.going(next).steep) {
                cells.push_back(next);
            }
        }
    }
    return cells.size() < few;
}

PathFinder::Points PathFinder::way_out(Vec2 from, Vec2 goal) const {
    constexpr double clear_plots = 24;
    constexpr std::size_t most_plots = 5000;
    if (!is_hemmed_in(from)) {
        return {};
    }
    const auto cost = [&](Cell here, Cell next) {
        const Going going = land_.going(next);
        if (going.crag || (going.deep && !wading_.frozen) ||
            (here.x != next.x && here.z != next.z)) {
            return 0.0;
        }
        const double rise_m = land_.rough_height(centre_of(next, plot_m)) -
                              land_.rough_height(centre_of(here, plot_m));
        return 1 + (going.steep ? 5 : 0) +
               (going.steep || land_.going(here).steep ? rise_m * rise_m : 0);
    };
    const auto cells =
        search(cell_of(from, plot_m), cell_of(goal, plot_m),
               std::max(0.0, distance(from, goal) / plot_m - clear_plots), most_plots, cost);
    Points points;
    std::size_t over = 0;
    for (const Cell cell : cells.value_or(std::vector<Cell>())) {
        points.push_back(centre_of(cell, plot_m));
        over = land_.going(cell).steep ? points.size() + 1 : over;
    }
    // A way that ends on a cliff is no way out.
    points.resize(over <= points.size() ? over : 0);
    return points;
}

PathFinder::Points PathFinder::pulled_taut(Vec2 from, const Points& points) const {
    constexpr double longest_m = 200;
    Points taut{points.front()};
    double so_far_m = cost_m(from, points.front());
    for (const Vec2 next : points | std::views::drop(1)) {
        const double step_m = cost_m(taut.back(), next);
        const double past_m = distance(from, next) < longest_m ? cost_m(from, next) : no_way_m;
        if (past_m < so_far_m + step_m + 1) {
            taut.back() = next;
            so_far_m = past_m;
        } else {
            from = taut.back();
            taut.push_back(next);
            so_far_m = step_m;
        }
    }
    return taut;
}

double length_of_route_m(Vec2 from, const std::vector<Vec2>& route) {
    double length_m = 0;
    for (const Vec2 stage : route) {
        length_m += distance(std::exchange(from, stage), stage);
    }
    return length_m;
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
