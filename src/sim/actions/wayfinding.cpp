#include "sim/actions/wayfinding.hpp"

#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"
#include "sim/queries/crossing.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "world/route.hpp"

namespace ochre {
namespace {

constexpr double far_m = 700;

/// Searches are dear, so the AI rests from them, and longer after one that found nothing.
bool may_search(const World& world, EntityId person) {
    return world.now >= world.people[person].mind.next_detour || world.is_steered(person);
}

void rest_from_searching(World& world, EntityId person, bool found) {
    world.people[person].mind.next_detour = world.now + (found ? 20 * one_second : 5 * one_minute);
}

std::vector<Vec2> path_towards(const Land& land, Vec2 from, Vec2 goal) {
    std::vector<Vec2> path = find_path(land.terrain(), from, goal, far_m / 2);
    std::erase_if(path, [&](Vec2 point) { return !land.going_at(point).is_passable(); });
    return path;
}

Leg stride_on(World& world, EntityId person, std::vector<Vec2>& way, Vec2 goal, Gait gait) {
    // A point may have a boulder on it, so near is near enough.
    while (!way.empty() && distance(world.place_of(person), way.front()) < 2.5) {
        way.erase(way.begin());
    }
    const Vec2 aim = way.empty() ? goal : way.front();
    const Crossing crossing =
        world.is_steered(person) ? Crossing{.towards = aim} : cross_water(world, person, aim);
    if (crossing.kind != Crossing::Kind::open) {
        halt(world, person);
        return crossing.kind == Crossing::Kind::too_tired ? Leg::put_off : Leg::blocked;
    }
    return move_person(world, person, {crossing.towards - world.place_of(person), gait}) ==
                   Stride::blocked
               ? Leg::blocked
               : Leg::laid;
}

} // namespace

std::vector<Vec2> plan_way(World& world, EntityId person, Vec2 goal) {
    const Vec2 here = world.place_of(person);
    if (distance(here, goal) <= far_m || !may_search(world, person) ||
        is_low_between(world.land.terrain(), here, goal)) {
        return {};
    }
    std::vector<Vec2> way = path_towards(world.land, here, goal);
    rest_from_searching(world, person, !way.empty());
    return way;
}

Leg lay_next_leg(World& world, EntityId person, std::vector<Vec2>& way, Vec2 goal, Gait gait) {
    const Leg leg = stride_on(world, person, way, goal, gait);
    const Vec2 here = world.place_of(person);
    const bool on_detour = !way.empty() && distance(here, way.front()) < 2 * plot_m;
    if (leg != Leg::blocked || on_detour || !may_search(world, person)) {
        return leg;
    }
    std::vector<Vec2> detour = find_detour(world.land, here, way.empty() ? goal : way.front(),
                                           world.frost_at(here).is_frozen());
    if (detour.empty() && way.empty() && distance(here, goal) > far_m) {
        detour = path_towards(world.land, here, goal);
    }
    rest_from_searching(world, person, !detour.empty());
    way.insert(way.begin(), detour.begin(), detour.end());
    return stride_on(world, person, way, goal, gait);
}

Stride head_for(World& world, EntityId person, Vec2 goal, Gait gait) {
    const Vec2 here = world.place_of(person);
    const Stride leg = move_person(world, person, {goal - here, gait});
    const Vec2 end = world.bodies[person].place(never);
    const double deepest_m =
        std::max(open_water_depth(world, here),
                 fears_water(world, world.band_of(person), here) ? hides_beast_m : deepest_wade_m);
    if (!world.riders.has(person) && !is_afloat(world, person) &&
        std::max(open_water_depth(world, end), open_water_depth(world, (here + end) * 0.5)) >
            deepest_m) {
        halt(world, person);
        return Stride::blocked;
    }
    return leg;
}

} // namespace ochre
