#include "content/kinds/structure_shape.hpp"

#include "content/kinds/form.hpp"
#include "core/maths.hpp"

namespace ochre {
namespace {

void add_sides(std::vector<Barrier>& to, const Room& room) {
    constexpr double half_thick_m = 0.08;
    constexpr int round_sides = 8;
    const double r = room.radius_m;
    const auto add = [&](Vec2 from, Vec2 end, double solid_m) {
        to.push_back({{from, end, half_thick_m}, std::max(room.wall_m, room.peak_m), solid_m});
    };
    if (!room.round) {
        add({r, -r}, {r, r}, room.wall_m);
        // Nobody can crawl to where the roof meets the ground.
        if (constexpr double lowest_m = 0.8; room.wall_m < lowest_m && room.peak_m > lowest_m) {
            const double x = r * mix(-1, 1, ramp(room.peak_m, room.wall_m, lowest_m));
            to.push_back({{{x, -r}, {x, r}, half_thick_m}, lowest_m});
        }
        for (const double z : {-r, r}) {
            add({-r, z}, {r, z}, std::max(room.wall_m, (room.wall_m + room.peak_m) / 2));
        }
        return;
    }
    const double jamb = pi - (room.door_m / 2 + half_thick_m) / r;
    const auto corner = [&](int i) { return heading(jamb * (2.0 * i / round_sides - 1)) * r; };
    for (int side = 0; side < round_sides; ++side) {
        add(corner(side), corner(side + 1), room.wall_m);
    }
}

} // namespace

bool Room::holds(Vec2 place, double margin_m) const {
    return (round ? length(place) : std::max(std::abs(place.x), std::abs(place.z))) <
           radius_m - margin_m;
}

double Room::roof_m(Vec2 place) const {
    return mix(peak_m, wall_m, round ? length(place) / radius_m : (place.x / radius_m + 1) / 2);
}

bool Room::is_doorway(Vec3 point) const {
    constexpr double lintel_m = 1.75;
    return round && point.x < 0 && std::abs(point.z) < door_m / 2 && point.y < lintel_m;
}

Vec2 Room::berth(int sleeper) const {
    const double share = (sleeper + 0.5) / sleeps * 2 - 1;
    return round ? heading(0.8 * pi * share) * (0.6 * radius_m)
                 : Vec2{-0.3 * radius_m, 0.9 * radius_m * share};
}

std::vector<Barrier> barriers_of(const std::map<std::string, Wall>& walls, const Room& room) {
    std::vector<Barrier> barriers;
    for (const auto& [name, wall] : walls) {
        const Capsule plan{{wall.from_m.front(), wall.from_m.back()},
                           {wall.to_m.front(), wall.to_m.back()},
                           wall.thick_m / 2};
        barriers.push_back({plan, wall.height_m, wall.open ? 0 : wall.height_m});
    }
    if (room.radius_m > 0) {
        add_sides(barriers, room);
    }
    return barriers;
}

void describe(Form& form, Wall& wall) {
    form.numbers({"from_m", "One end, as [x, z] in its model's space."}, wall.from_m, {2, 2},
                 {-20, 20});
    form.numbers({"to_m", "The other. If they are the same, it is round."}, wall.to_m, {2, 2},
                 {-20, 20});
    form.number({"thick_m", "From face to face."}, wall.thick_m, {0.05, 20});
    form.number({"height_m", "Above the ground."}, wall.height_m, {0.1, 50});
    form.flag({"open", "Whether missiles, sight and wind pass through."}, wall.open);
}

void describe(Form& form, Room& room) {
    form.number({"radius_m", "From its middle to its walls; 0 if there is none."}, room.radius_m,
                {0, 20});
    form.flag({"round", "Otherwise it is square, with no front wall."}, room.round);
    form.number({"door_m", "The width of a round one's doorway, which faces -x."}, room.door_m,
                {0, 20});
    form.require(room.radius_m == 0 || !room.round || room.door_m < 2 * room.radius_m, "door_m",
                 "the doorway is wider than the room; make door_m less than twice radius_m");
    form.number({"wall_m", "The height of its walls, where the roof begins."}, room.wall_m,
                {0.05, 50});
    form.number({"peak_m", "Of the roof, in the middle or at the front; 0 if it has none."},
                room.peak_m, {0, 50});
    form.whole({"sleeps", "How many can sleep in it."}, room.sleeps, {0, 100});
}

} // namespace ochre
