#include "sim/minds/animals/pounce.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/physics/motion.hpp"

namespace ochre {
namespace {

/// It allows for a step or two since it crouched, but not for a leap.
void spring(World& world, EntityId beast, EntityId quarry) {
    constexpr double allows_m = 1.2;
    const Vec2 here = world.place_of(beast);
    const Vec2 marked = world.animals[beast].goal;
    const Vec2 there = world.place_of(quarry);
    const bool follows =
        world.bodies[quarry].support != Support::air && distance(there, marked) < allows_m;
    const Vec2 way = (follows ? there : marked) - here;
    const double leap_m = std::max(0.1, length(way) - 0.75 * world.species_of(beast).blow.reach_m);
    send_now(
        world, beast,
        {here + unit(way) * leap_m, leap_m / in_seconds(attack_resolves_after - springs_after)});
}

/// Aslant, so that it comes at them from a new side. False if it has no room.
bool draw_off(World& world, EntityId beast, Vec2 from) {
    const Vec2 away = turned(unit(world.place_of(beast) - from), beast.index % 2 == 0 ? 0.5 : -0.5);
    send_now(
        world, beast,
        {from + away * world.balance.blows.springs_from_m, world.species_of(beast).run_m_s / 2});
    return world.bodies[beast].until > world.now;
}

} // namespace

bool keeps_pouncing(World& world, EntityId beast, EntityId quarry) {
    const Species& species = world.species_of(beast);
    if (!species.has(Habit::pounces) || !world.people.has(quarry)) {
        return false;
    }
    const Vec2 there = world.place_of(quarry);
    if (const std::optional<Attack>& attack = world.creatures[beast].attack) {
        const Turns through = world.now - attack->started;
        if (through >= springs_after && through < attack_resolves_after) {
            spring(world, beast, quarry);
        }
        return true;
    }
    const double gap_m = distance(world.place_of(beast), there);
    const double springs_m = world.balance.blows.springs_from_m;
    const Body& body = world.bodies[quarry];
    const bool runs = body.support != Support::air &&
                      length(body.motion(world.now)) > 1.2 * world.species_of(quarry).walk_m_s;
    if (runs || gap_m > 3 * springs_m) {
        return false;
    }
    if (gap_m > springs_m + 0.5) {
        send_now(world, beast,
                 {there + unit(world.place_of(beast) - there) * springs_m, species.run_m_s});
    } else if (gap_m > 0.7 * springs_m || !draw_off(world, beast, there)) {
        halt(world, beast);
        world.agenda.cancel(Duty::move, beast);
        world.animals[beast].goal = there;
        face(world, beast, there);
        start_strike(world, beast, quarry);
    }
    return true;
}

} // namespace ochre
