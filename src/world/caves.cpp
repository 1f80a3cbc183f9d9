#include "world/caves.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"
#include <span>

namespace ochre {
namespace {

/// The rock is drawn this far beyond the floor that can be walked on, so that no eye enters it.
constexpr double wall_gap_m = 1.1;
/// A crag lies this far inside its region, so that no other region need be asked about it.
constexpr double from_border_m = 120;
/// From the crag to the point before its mouth.
constexpr double step_out_m = 3;

/// The nearest point of the passage, and which stretch that is on.
std::pair<Hollow, std::size_t> nearest_hollow(const Cave& cave, Vec2 place) {
    std::pair<Hollow, std::size_t> nearest;
    double least_m = 1e9;
    for (std::size_t i = 0; i + 1 < cave.passage.size(); ++i) {
        const Hollow& a = cave.passage[i];
        const Hollow& b = cave.passage[i + 1];
        const Vec2 run = b.place - a.place;
        const double t = std::clamp(dot(place - a.place, run) / dot(run, run), 0.0, 1.0);
        const Hollow here{a.place + run * t, mix(a.radius_m, b.radius_m, t),
                          mix(a.height_m, b.height_m, t), mix(a.along_m, b.along_m, t)};
        if (const double gap = distance(place, here.place) - here.radius_m; gap < least_m) {
            least_m = gap;
            nearest = {here, i};
        }
    }
    return nearest;
}

Vec2 way_round(Vec2 centre, double clearance_m, Vec2 from, Vec2 goal) {
    constexpr double berth_m = 3;
    const Vec2 ahead = unit(goal - from);
    const double along = std::clamp(dot(centre - from, ahead), 0.0, distance(from, goal));
    if (distance(from + ahead * along, centre) >= clearance_m - 0.3) {
        return goal;
    }
    if (const double gap = distance(from, centre) - clearance_m; gap > 2 * berth_m) {
        return from + ahead * (gap - berth_m);
    }
    const Vec2 out = unit(from - centre);
    return centre + turned(out, dot(goal - centre, right_of(out)) > 0 ? 0.3 : -0.3) *
                        (clearance_m + berth_m);
}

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
        cave.passage.push_back(
            {place, bend.radius_m, bend.height_m, last.along_m + distance(last.place, place)});
    }
}

bool is_well_inside(const Cave& cave) {
    const Vec2 offset = cave.centre - centre_of(cave.region, region_m);
    return std::max(std::abs(offset.x), std::abs(offset.z)) <= region_m / 2 - from_border_m;
}

bool has_room(const Terrain& terrain, const Cave& cave) {
    if (!is_well_inside(cave) ||
        distance(cave.centre, terrain.start().place) < cave.radius_m + 150) {
        return false;
    }
    const double floor = terrain.relief(cave.centre).ground;
    for (int side = 0; side < 8; ++side) {
        const Relief rim =
            terrain.relief(cave.centre + heading(full_turn * side / 8) * cave.radius_m);
        if (rim.to_water_m < 20 || std::abs(rim.ground - floor) > 0.16 * cave.radius_m) {
            return false;
        }
    }
    return true;
}

} // namespace

double Cave::to_passage_m(Vec2 place) const {
    const Hollow hollow = nearest_hollow(*this, place).first;
    return distance(place, hollow.place) - hollow.radius_m;
}

double Cave::roof_m(Vec2 place) const {
    const Hollow hollow = nearest_hollow(*this, place).first;
    const double out = distance(place, hollow.place) / (hollow.radius_m + wall_gap_m);
    return out >= 1 ? 0
                    : hollow.height_m * std::sqrt(std::sqrt(1 - out * out)) *
                          (1 + 0.12 * noise(key, place, 3.5));
}

double Cave::top_m(Vec2 place) const {
    const double inward = ramp(1.15, 0.25, distance(place, centre) / radius_m);
    const double crags =
        0.3 * noise(key + 1, place, 0.8 * radius_m) + 0.12 * noise(key + 2, place, 6);
    const double top = height_m * (mix(0.45, 1, inward) + crags);
    const Hollow hollow = nearest_hollow(*this, place).first;
    return std::max(top, (hollow.height_m + 2.6) *
                             ramp(12, 4, distance(place, hollow.place) - hollow.radius_m));
}

double Cave::openness(Vec2 place) const {
    const double inside_m = radius_m - distance(place, centre);
    if (inside_m <= 0) {
        return 1;
    }
    const double left =
        1 - std::min(1.0, std::max(inside_m, nearest_hollow(*this, place).first.along_m) / 20);
    return left * left;
}

Vec2 Cave::clear(Vec2 place, double body_m) const {
    const double inside_m = radius_m + wall_gap_m + body_m - distance(place, centre);
    if (inside_m <= 0) {
        return place;
    }
    const Hollow hollow = nearest_hollow(*this, place).first;
    const double in_wall_m =
        distance(place, hollow.place) - std::max(0.3, hollow.radius_m - body_m);
    if (in_wall_m <= 0) {
        return place;
    }
    return in_wall_m < inside_m ? place + unit(hollow.place - place) * in_wall_m
                                : place + unit(place - centre) * inside_m;
}

Vec2 Cave::way(Vec2 from, Vec2 goal, double body_m) const {
    const double clearance_m = radius_m + wall_gap_m + std::min(body_m, 1.5);
    const auto is_in = [&](Vec2 place) { return distance(place, centre) < clearance_m - 0.5; };
    const auto is_at = [&](std::size_t point) {
        // From anywhere in a room the next is in view, so a camp in its middle can be gone round.
        return distance(from, passage[point].place) <
               std::max(0.5, passage[point].radius_m - body_m);
    };
    if (!is_in(from) && (!is_in(goal) || distance(from, mouth()) >= passage.front().radius_m)) {
        return way_round(centre, clearance_m, from, is_in(goal) ? mouth() : goal);
    }
    if (std::ranges::any_of(passage, [&](const Hollow& room) {
            return std::max(distance(from, room.place), distance(goal, room.place)) < room.radius_m;
        })) {
        return goal;
    }
    const std::size_t own = nearest_hollow(*this, from).second;
    const std::size_t wanted = is_in(goal) ? nearest_hollow(*this, goal).second : 0;
    if (wanted > own) {
        if (!is_at(own + 1)) {
            return passage[own + 1].place;
        }
        return wanted == own + 1 ? goal : passage[own + 2].place;
    }
    if (is_in(goal) && (wanted == own || (wanted + 1 == own && is_at(own)))) {
        return goal;
    }
    return passage[own > 0 && is_at(own) ? own - 1 : own].place;
}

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
                                last.along_m + distance(last.place, line[i])});
    }
    return is_well_inside(cave) ? std::optional(cave) : std::nullopt;
}

const Cave* Caves::in(Cell region) const {
    auto& slot = known_[static_cast<std::uint32_t>(region.z) % 8 * 8 +
                        static_cast<std::uint32_t>(region.x) % 8];
    if (!slot || slot->first != region) {
        slot.emplace(region, work_out(region));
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

std::optional<Cave> Caves::work_out(Cell region) const {
    const auto& drawn = terrain_.spec().drawing.caves;
    if (const auto line = drawn.find(region); line != drawn.end()) {
        return cave_along(line->second);
    }
    const Drainage* drainage = terrain_.drainage();
    if (drainage == nullptr) {
        return std::nullopt;
    }
    const Region& country = (*drainage->atlas())[region];
    Dice dice(terrain_.spec().seed, "cave", region.x, region.z);
    // There is always a true cave within a walk of where the game began.
    const bool first = region == cell_of(terrain_.start().place, region_m);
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
    for (int attempt = 0; attempt < (first ? 200 : 12); ++attempt) {
        const Vec2 valley =
            first ? terrain_.start().place : drainage->along_valley(region, dice.between(0, 0.5));
        cave.centre = valley + dice.within(first ? 260 + 3 * attempt : 260);
        if (has_room(terrain_, cave)) {
            dig(cave, unit(valley - cave.centre), dice);
            return cave;
        }
    }
    return std::nullopt;
}

} // namespace ochre
