#include "render/spoor.hpp"

#include <algorithm>

namespace ochre {
namespace {

constexpr double seen_within_m = 28;

/// A sign is laid for a whole leg at once, but none of it is ahead of the animal.
Vec2 end_so_far(const World& world, const Sign& sign) {
    const Herd* herd = world.herds.find(sign.herd);
    for (const EntityId member :
         herd != nullptr ? std::span(herd->members) : std::span<const EntityId>()) {
        if (world.bodies[member].place(never) == sign.to) {
            return world.place_of(member);
        }
    }
    return sign.to;
}

} // namespace

void add_mark(Triangles& to, const World& world, const View& view, Vec2 place, Vec2 along,
              glm::u8vec4 colour) {
    if (distance(place, on_map(view.eye())) > seen_within_m || world.land.going_at(place).wet) {
        return;
    }
    const Vec3 middle = at_height(place, world.land.terrain().ground(place) + 0.035);
    const Vec2 across = right_of(along) * 0.75;
    for (const Vec2 corner :
         {along * 1.3, across * -1, across, across, across * -1, along * -0.7}) {
        to.push_back(
            {view.from_eye(middle + at_height(corner, 0)), packed_normal({0, 1, 0}), colour});
    }
}

void add_spoor(Triangles& to, const World& world, const View& view) {
    constexpr std::array<glm::vec3, 3> colours{
        {{0.16F, 0.12F, 0.08F}, {0.72F, 0.04F, 0.04F}, {0.22F, 0.14F, 0.06F}}};
    for (const Sign& sign : world.signs) {
        if (distance(sign.from, on_map(view.eye())) >
            seen_within_m + distance(sign.from, sign.to)) {
            continue;
        }
        const double span_m = distance(sign.from, end_so_far(world, sign));
        const double girth_m = world.content[sign.species].radius_m;
        const double fresh =
            ratio(sign.gone_at - world.now, std::max(one_turn, sign.gone_at - sign.left_at));
        const auto colour = packed_colour(colours.at(static_cast<std::size_t>(sign.spoor)),
                                          static_cast<float>(mix(0.25, 0.9, fresh)));
        const Vec2 way = unit(sign.to - sign.from);
        const double step_m = 0.25 + 0.8 * girth_m;
        Dice dice(0, "spoor", sign.left_at.count);
        for (int mark = 0; mark < (sign.spoor == Spoor::dung ? 7 : span_m / step_m); ++mark) {
            const Vec2 stray = dice.within(0.25);
            const Vec2 print = sign.from + way * (mark * step_m) +
                               right_of(way) * (mark % 2 == 0 ? 0.25 * girth_m : -0.25 * girth_m);
            const bool printed = sign.spoor == Spoor::tracks;
            add_mark(to, world, view,
                     sign.spoor == Spoor::dung ? sign.from + stray
                                               : print + (printed ? Vec2{} : stray),
                     (printed ? way : unit(stray)) * (0.03 + 0.1 * girth_m), colour);
        }
    }
}

} // namespace ochre
