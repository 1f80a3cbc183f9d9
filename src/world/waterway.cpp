#include "world/waterway.hpp"

#include "world/search.hpp"

namespace ochre {
namespace {

constexpr double between_buoys_m = 25;
constexpr double off_shore_m = 8;

/// A point on the sheet, in the middle of a river or inside standing water.
struct Anchorage {
    Cell region;
    Vec2 point;
};

std::optional<Anchorage> nearest_water(const Drainage& drainage, Vec2 place) {
    const Vec2 sheet = drainage.to_sheet(place);
    std::optional<Anchorage> nearest;
    double least_m = drainage_reach_m;
    const auto consider = [&](Cell region, const Reach& reach) {
        const auto [run, apart] = reach.locate(sheet);
        if (reach.half_width_m > 0 && apart < least_m) {
            least_m = apart;
            const Vec2 ashore = unit(sheet - reach.from) * std::max(0.0, apart + off_shore_m);
            nearest = {region,
                       reach.length_m > 0 ? reach.from + reach.along * run : sheet - ashore};
        }
    };
    each_cell_near(sheet, 2 * region_m, region_m, [&](Cell region) {
        consider(region, drainage.reach_of(region));
        if ((*drainage.atlas())[region].water == Standing::lake) {
            consider(region, drainage.valley_of(region));
        }
    });
    return nearest;
}

/// Whether going from one point of a region's river to another means fighting too much current.
bool is_too_swift(const Drainage& drainage, Cell region, Vec2 from, Vec2 to, double stems_m_s) {
    const Reach reach = drainage.reach_of(region);
    return reach.swiftest_m_s > stems_m_s && dot(to - from, reach.along) < -between_buoys_m;
}

/// Leaves out each point that open water lets the way cut past.
void straighten(const Terrain& terrain, std::vector<Vec2>& points) {
    constexpr int soundings = 60;
    const auto is_open = [&](Vec2 from, Vec2 to) {
        for (int i = 1; i < soundings; ++i) {
            const Vec2 sheet = from + (to - from) * (1.0 * i / soundings);
            if (terrain.relief(terrain.drainage()->from_sheet(sheet)).to_water_m >
                -off_shore_m * 3) {
                return false;
            }
        }
        return distance(from, to) < 3 * region_m;
    };
    for (std::size_t i = 1; i + 1 < points.size();) {
        if (is_open(points[i - 1], points[i + 1])) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
}

/// Of going by water from a region to its neighbour; 0 where there is no way.
double passage_cost(const Drainage& drainage, Cell here, Cell next, double stems_m_s) {
    const Atlas& atlas = *drainage.atlas();
    if (atlas[here].water != Standing::none && atlas[next].water != Standing::none) {
        const bool abreast = here.x == next.x || here.z == next.z;
        return abreast && is_on_continent(at_height(atlas.node(next), 0)) ? 1.0 : 0.0;
    }
    if (atlas.downstream(here) == next) {
        return atlas[here].half_width_m > 0 ? 1.0 : 0.0;
    }
    const bool stemmed = atlas.downstream(next) == here && atlas[next].half_width_m > 0 &&
                         drainage.valley_of(next).swiftest_m_s <= stems_m_s;
    return stemmed ? 2.0 : 0.0;
}

} // namespace

std::vector<Vec2> find_waterway(const Terrain& terrain, Vec2 from, Vec2 goal, double stems_m_s) {
    const Drainage* drainage = terrain.drainage();
    if (drainage == nullptr) {
        const double ashore_m = std::max(0.0, terrain.relief(goal).to_water_m + off_shore_m);
        return ashore_m < drainage_reach_m ? std::vector{from, goal + Vec2{ashore_m, 0}}
                                           : std::vector<Vec2>();
    }
    const Atlas& atlas = *drainage->atlas();

    const auto cost = [&](Cell here, Cell next) {
        return passage_cost(*drainage, here, next, stems_m_s);
    };
    const std::optional<Anchorage> first = nearest_water(*drainage, from);
    const std::optional<Anchorage> last = nearest_water(*drainage, goal);
    auto regions =
        first && last ? search(first->region, last->region, 0, SIZE_MAX, cost) : std::nullopt;
    if (!regions || !first || !last) {
        return {};
    }
    regions->insert(regions->begin(), first->region);
    // A river's node is at its head, so an end that lies on the way to the next has no need of it.
    std::vector<Vec2> points{first->point};
    for (std::size_t i = 0, n = regions->size(); i < n && n > 1; ++i) {
        const Cell region = (*regions)[i];
        const bool passed = atlas[region].water == Standing::none &&
                            ((i == 0 && atlas.downstream(region) == (*regions)[1]) ||
                             (i == n - 1 && atlas.downstream(region) == (*regions)[n - 2]));
        if (!passed) {
            points.push_back(atlas.node(region));
        }
    }
    points.push_back(last->point);
    if (is_too_swift(*drainage, first->region, points[0], points[1], stems_m_s)) {
        return {};
    }
    straighten(terrain, points);
    for (Vec2& point : points) {
        point = drainage->from_sheet(point);
    }
    return points;
}

std::optional<Flow> flow_near(const Terrain& terrain, Vec2 place) {
    constexpr double off_bank_m = 2;
    const std::optional<Vec2> edge = terrain.waterside(place);
    if (!edge) {
        return std::nullopt;
    }
    const Vec2 water = *edge - terrain.landward(*edge) * off_bank_m;
    const Vec2 current = terrain.current(water);
    return length(current) > 1e-3 ? std::optional(Flow{water, unit(current)}) : std::nullopt;
}

Vec2 along_river(const Terrain& terrain, Vec2 from, double metres) {
    constexpr double step_m = 60;
    Vec2 reached = from;
    Vec2 next = from;
    for (auto steps = floor_of(std::abs(metres) / step_m); steps >= 0; --steps) {
        const std::optional<Flow> flow = flow_near(terrain, next);
        if (!flow) {
            break;
        }
        reached = flow->place;
        next = kept_on_continent(reached + flow->way * (metres < 0 ? -step_m : step_m));
    }
    return reached;
}

std::vector<Vec2> channel_between(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Drainage* drainage = terrain.drainage();
    const Vec2 start = drainage != nullptr ? drainage->to_sheet(from) : from;
    const Vec2 run = (drainage != nullptr ? drainage->to_sheet(to) : to) - start;
    std::vector<Vec2> points;
    for (int buoy = 1; buoy * between_buoys_m < length(run); ++buoy) {
        const Vec2 point = start + unit(run) * (buoy * between_buoys_m);
        points.push_back(drainage != nullptr ? drainage->from_sheet(point) : point);
    }
    points.push_back(to);
    return points;
}

} // namespace ochre
