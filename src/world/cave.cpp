#include "world/cave.hpp"

#include "world/noise.hpp"

#include <span>

namespace ochre {
namespace {

/// The rock is drawn this far beyond the floor that can be walked on, so that no eye enters it.
constexpr double wall_gap_m = 1.1;

/// The nearest point of the passage, and the hollow that its stretch leads to.
std::pair<Hollow, std::size_t> nearest_hollow(const Cave& cave, Vec2 place) {
    std::pair<Hollow, std::size_t> nearest;
    double least_m = 1e9;
    for (std::size_t i = 1; i < cave.passage.size(); ++i) {
        const Hollow& b = cave.passage[i];
        const Hollow& a = cave.passage[b.from];
        const Vec2 run = b.place - a.place;
        const double t = std::clamp(dot(place - a.place, run) / dot(run, run), 0.0, 1.0);
        const Hollow here{a.place + run * t,
                          mix(a.radius_m, b.radius_m, t),
                          mix(a.height_m, b.height_m, t),
                          mix(a.along_m, b.along_m, t),
                          b.from,
                          mix(a.depth_m, b.depth_m, t)};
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

/// The next hollow on the way in from one to another, if the other lies beyond it.
std::optional<std::size_t> leads_on(const Cave& cave, std::size_t from, std::size_t to) {
    for (; to > from; to = cave.passage[to].from) {
        if (cave.passage[to].from == from) {
            return to;
        }
    }
    return std::nullopt;
}

/// Of the ground above the mouth. It rises to the hill just inside the crag's rim, where the rock
/// hides it, and within that it sinks with the passages.
double lift_m(const Cave& cave, Vec2 place) {
    const double inside_m = cave.radius_m - distance(place, cave.centre);
    const double depth_m = inside_m > 1 ? nearest_hollow(cave, place).first.depth_m : 0;
    return mix(-depth_m, cave.hillside_m(place), ramp(3.5, 1, inside_m));
}

} // namespace

double Cave::to_passage_m(Vec2 place) const {
    const Hollow hollow = nearest_hollow(*this, place).first;
    return distance(place, hollow.place) - hollow.radius_m;
}

double Cave::to_middle_m(Vec2 place) const {
    return distance(place, nearest_hollow(*this, place).first.place);
}

double Cave::roof_m(Vec2 place) const {
    const Hollow hollow = nearest_hollow(*this, place).first;
    const double out = distance(place, hollow.place) / (hollow.radius_m + wall_gap_m);
    return out >= 1 ? 0
                    : hollow.height_m * std::sqrt(std::sqrt(1 - out * out)) *
                          (1 + 0.12 * noise(key, place, 3.5));
}

double Cave::top_m(Vec2 place) const {
    if (hill_m > 0) {
        const double inward = ramp(1, 0.6, distance(place, centre) / radius_m);
        const double crown_m = 2.4 + inward * (1.5 + 2 * noise(key + 1, place, 0.5 * radius_m));
        return hill_m + crown_m - lift_m(*this, place);
    }
    const double inward = ramp(1.15, 0.25, distance(place, centre) / radius_m);
    const double crags =
        0.3 * noise(key + 1, place, 0.8 * radius_m) + 0.12 * noise(key + 2, place, 6);
    const double top = height_m * (mix(0.45, 1, inward) + crags);
    const Hollow hollow = nearest_hollow(*this, place).first;
    return std::max(top, (hollow.height_m + 2.6) *
                             ramp(12, 4, distance(place, hollow.place) - hollow.radius_m));
}

double Cave::hillside_m(Vec2 place) const {
    const Vec2 local = seen_along(unit(mouth() - centre), place - centre);
    const double front_m =
        radius_m - 8 + 4 * noise(key + 3, place, 17) * ramp(0, 10, length(local) - radius_m);
    return hill_m * ramp(radius_m + cave_hill_m, radius_m + 3, length(local)) *
           ramp(front_m + 1.5, front_m - 2, local.x);
}

void Cave::shape_ground(Relief& relief, Vec2 point) const {
    const double out_m = distance(point, centre) - radius_m;
    if (hill_m == 0 || out_m >= cave_hill_m) {
        return;
    }
    const double ashore = ramp(0, 15, relief.to_water_m);
    const double own = ashore * ramp(cave_hill_m, 16, out_m);
    relief.ground = mix(relief.ground, floor_m, own) + ashore * lift_m(*this, point);
    relief.footing = {.stones = static_cast<float>(relief.footing.stones * (1 - own))};
    relief.rill = {};
    for (const Hollow& room : out_m < 0 ? std::span(passage) : std::span<const Hollow>()) {
        if (room.pool_m > 0) {
            relief.rill.to_pool_m = static_cast<float>(distance(point, room.place) - room.pool_m);
        }
    }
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
    const std::size_t wanted = is_in(goal) ? nearest_hollow(*this, goal).second : 1;
    if (wanted == own && is_in(goal)) {
        return goal;
    }
    const std::size_t end = leads_on(*this, own, wanted) ? own : passage[own].from;
    if (end == 0 || !is_at(end)) {
        return passage[end].place;
    }
    if (is_in(goal) && (wanted == end || passage[wanted].from == end)) {
        return goal;
    }
    return passage[leads_on(*this, end, wanted).value_or(passage[end].from)].place;
}

} // namespace ochre
