#include "world/caves.hpp"

#include "core/random.hpp"

#include <span>

namespace ochre {
namespace {

/// A crag lies this far inside its region, so that no other region need be asked about it.
constexpr double from_border_m = 120;
/// From the crag to the point before its mouth.
constexpr double step_out_m = 3;

/// A point of a plan: its bearing from the mouth, and its share of the crag's radius.
struct Bend {
    double angle = 0;
    double out = 0;
    double radius_m = 0;
    double height_m = 0;
};

void dig(Cave& cave, Vec2 outward, Dice& dice) {

    const double hand = dice.chance(0.5) ? 1 : -1;
    std::vector<Bend> plan{{0, 0.68, 4.6, 4}};
    if (cave.kind == CaveKind::cave) {
        plan = {{0, 0.62, 4.8, 5}, {0.6, 0.12, 1.7, 3.4}, {2.4, 0.48, 4, 5.2}};
    } else if (cave.kind == CaveKind::deep_cave) {
        plan = {{0, 0.77, 4.8, 5.5},   {0.4, 0.55, 1.8, 3.5}, {1.1, 0.6, 2.4, 4.5},
                {1.8, 0.58, 4.2, 6.5}, {2.6, 0.6, 1.6, 3.3},  {3.4, 0.5, 2.2, 4},
                {0, 0, 7, 9}};
    }
    const double mouth_m = cave.kind == CaveKind::shelter ? 5.4 : 2.2;
    cave.passage = {
        {cave.centre + outward * (cave.radius_m + step_out_m), mouth_m, 4.4, -step_out_m}};
    for (const Bend& bend : plan) {
        const double angle = bend.angle * dice.between(0.92, 1.08);
        const Vec2 place = cave.centre + turned(outward, hand * angle) * (bend.out * cave.radius_m);
        const Hollow& last = cave.passage.back();
        cave.passage.push_back({place, bend.radius_m, bend.height_m,
                                last.along_m + distance(last.place, place),
                                cave.passage.size() - 1});
    }
}

/// Each has its place with x towards the mouth, and the number of the one that it is reached from.
void dig_branches(Cave& cave, Vec2 outward, Dice& dice) {
    constexpr auto plan = std::to_array<Hollow>({
        {{39, 0}, 5, 5.5, 0, 0, 0},
        {{28, 9}, 1.8, 3.4, 0, 1, 0.3},
        {{15, 14}, 3.6, 5, 0, 2, 1},
        // A drop, to a chamber with a pool.
        {{3, 22}, 1.7, 3.3, 0, 3, 1.4},
        {{-3, 25}, 1.9, 5.4, 0, 4, 4.3},
        {{-15, 24}, 6, 7, 0, 5, 4.5, 3.4},
        {{-27, 17}, 2.6, 3.6, 0, 6, 4.2, 0, true},
        {{9, 2}, 1.9, 3.6, 0, 3, 1.3},
        {{-4, -2}, 6.5, 9, 0, 8, 2.2},
        // A squeeze, to a chamber that no large beast can reach.
        {{-4, -14}, 0.7, 1.7, 0, 9, 2.2},
        {{1, -21}, 0.7, 1.7, 0, 10, 2.3},
        {{11, -27}, 4, 4.4, 0, 11, 2.4, 0, true},
        {{-18, -5}, 1.7, 3.3, 0, 9, 2.8},
        {{-29, -14}, 4.2, 5, 0, 13, 3.4},
    });
    const double hand = dice.chance(0.5) ? 1 : -1;
    // Each is wrung about its middle, which bends the passages and lets none cross.
    const double twist = dice.between(-0.7, 1.1);
    cave.passage = {{cave.centre + outward * (cave.radius_m + step_out_m), 2.2, 4.4, -step_out_m}};
    for (Hollow hollow : plan) {
        const Vec2 local =
            turned(hollow.place + dice.within(hollow.from == 0 ? 0 : 1.2),
                   twist * ramp(39, 20, hollow.place.x) * ramp(60, 0, length(hollow.place)));
        hollow.place = cave.centre + laid_along(outward, {local.x, hand * local.z});
        hollow.radius_m *= dice.between(1, 1.2);
        const Hollow& last = cave.passage[hollow.from];
        hollow.along_m = last.along_m + distance(last.place, hollow.place);
        cave.passage.push_back(hollow);
    }
}

bool is_well_inside(const Cave& cave) {
    const Vec2 offset = cave.centre - centre_of(cave.region, region_m);
    return std::max(std::abs(offset.x), std::abs(offset.z)) <=
           region_m / 2 - from_border_m - (cave.hill_m > 0 ? cave_hill_m : 0);
}

bool has_room(const Terrain& terrain, const Cave& cave) {
    const double hill_m = cave.hill_m > 0 ? cave_hill_m : 0;
    if (!is_well_inside(cave) ||
        distance(cave.centre, terrain.start().place) < cave.radius_m + 150 + hill_m) {
        return false;
    }
    const double floor = terrain.bare_relief(cave.centre).ground;
    for (int side = 0; side < 8; ++side) {
        const Vec2 way = heading(full_turn * side / 8);
        const Relief rim = terrain.bare_relief(cave.centre + way * cave.radius_m);
        if (rim.to_water_m < 20 + 0.6 * hill_m ||
            std::abs(rim.ground - floor) > 0.16 * cave.radius_m + 0.03 * hill_m ||
            terrain.landmark_by(cave.centre + way * (cave.radius_m + hill_m))) {
            return false;
        }
    }
    return !terrain.landmark_by(cave.centre);
}

std::optional<Cave> site_cave(const Terrain& terrain, Cell region) {
    const Drainage* drainage = terrain.drainage();
    if (drainage == nullptr) {
        return std::nullopt;
    }
    const Region& country = (*drainage->atlas())[region];
    Dice dice(terrain.spec().seed, "cave", region.x, region.z);
    // There is always a true cave within a walk of where the game began.
    const bool first = region == cell_of(terrain.start().place, region_m);
    const bool found = dice.chance(0.2 + 0.7 * country.rugged) && country.water == Standing::none;
    if (!found && !first) {
        return std::nullopt;
    }
    Cave cave{.region = region,
              .kind = static_cast<CaveKind>(dice.whole(first ? 2 : 0, 4) / 2),
              .key = dice.bits()};
    const auto size = static_cast<std::size_t>(cave.kind);
    cave.radius_m = std::array{14.0, 25.0, 42.0}.at(size) * dice.between(1, 1.15);
    cave.height_m = std::array{11.0, 17.0, 27.0}.at(size) * dice.between(0.9, 1.2);
    const bool sculpted = static_cast<bool>(terrain.spec().sculpting);
    const bool branches = sculpted && cave.kind == CaveKind::deep_cave;
    cave.radius_m = branches ? 50 : cave.radius_m;
    cave.hill_m = sculpted ? 2 + 0.5 * cave.height_m : 0;
    const double within_m = sculpted ? 400 : 260;
    for (int attempt = 0; attempt < (first ? 200 : 12); ++attempt) {
        const Vec2 valley =
            first ? terrain.start().place : drainage->along_valley(region, dice.between(0, 0.5));
        cave.centre = valley + dice.within(within_m + (first ? 3 * attempt : 0));
        if (has_room(terrain, cave)) {
            const Relief site = terrain.bare_relief(cave.centre);
            // Its lowest chamber stays above the river.
            cave.floor_m = std::max(site.ground, site.water + (branches ? 6 : 0));
            (branches ? dig_branches : dig)(cave, unit(valley - cave.centre), dice);
            return cave;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Cave> cave_along(const std::vector<Vec2>& line) {
    Cave cave{.kind = CaveKind::cave};
    for (const Vec2 point : std::span(line).subspan(1)) {
        cave.centre = cave.centre + point * (1.0 / static_cast<double>(line.size() - 1));
    }
    cave.radius_m = distance(line.front(), cave.centre) - step_out_m;
    for (const Vec2 point : std::span(line).subspan(1)) {
        cave.radius_m = std::max(cave.radius_m, distance(point, cave.centre) + 9);
    }
    cave.region = cell_of(cave.centre, region_m);
    cave.height_m = 4 + cave.radius_m / 2;
    cave.key = Dice(0, "drawn cave", floor_of(cave.centre.x), floor_of(cave.centre.z)).bits();
    cave.passage = {{cave.centre + unit(line.front() - cave.centre) * (cave.radius_m + step_out_m),
                     2.2, 4.4, -step_out_m}};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool roomy = i == 1 || i + 1 == line.size();
        const Hollow last = cave.passage.back();
        cave.passage.push_back({line[i], roomy ? 4.6 : 2, roomy ? 5 : 3.6,
                                last.along_m + distance(last.place, line[i]), i - 1});
    }
    return is_well_inside(cave) ? std::optional(cave) : std::nullopt;
}

const Cave* CaveCache::in(const Terrain& terrain, Cell region) {
    auto& slot = known_[window_slot(region, 8)];
    if (!slot || slot->first != region) {
        const auto& drawn = terrain.spec().drawing.caves;
        const auto line = drawn.find(region);
        slot.emplace(region,
                     line != drawn.end() ? cave_along(line->second) : site_cave(terrain, region));
    }
    const std::optional<Cave>& cave = slot->second;
    return cave ? &*cave : nullptr;
}

const Cave* Caves::nearest(Vec2 place) const {
    const Cave* found = nullptr;
    each_cell_near(place, 3 * region_m, region_m, [&](Cell region) {
        const Cave* cave = in(region);
        if (cave != nullptr && (found == nullptr ||
                                distance(cave->mouth(), place) < distance(found->mouth(), place))) {
            found = cave;
        }
    });
    return found;
}

} // namespace ochre
