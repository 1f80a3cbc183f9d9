#include "sim/bodies/afloat.hpp"

#include "sim/bodies/motion.hpp"
#include "sim/creatures/harm.hpp"

namespace ochre {
namespace {

/// From rested to spent.
constexpr Turns can_swim_for = 30 * one_minute;
constexpr Turns drowns_in = 40 * one_second;
/// Further than this from everyone, a thing drifts no more.
constexpr double drifts_within_m = 400;

void swim(World& world, EntityId id, Person& person) {
    double& rest = person.needs[Need::rest];
    person.wetness = 1;
    rest = std::max(0.0, rest - full_need * ratio(one_turn, can_swim_for));
    if (rest == 0 && world.now % one_second == Turns{}) {
        hurt(world, id, world.species_of(id).health * ratio(one_second, drowns_in), Cause::drowning,
             {});
    }
}

bool is_watched(const World& world, Vec2 place) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return distance(world.place_of(row.id), place) < drifts_within_m && world.is_alive(row.id);
    });
}

/// False once there is no more to do.
bool carry(World& world, EntityId id) {
    Body& body = world.bodies[id];
    if (!is_afloat(world, id)) {
        return body.until > world.now;
    }
    const Vec2 place = body.place(world.now);
    const Vec2 current = world.land.terrain().current(place);
    body.origin = at_height(kept_on_continent(on_map(body.origin) + current * seconds_per_turn),
                            body.origin.y);
    if (Person* person = world.people.find(id); person != nullptr && world.is_alive(id)) {
        swim(world, id, *person);
        return true;
    }
    return current != Vec2{} && is_watched(world, place);
}

} // namespace

bool is_afloat(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    return body.support == Support::ground && !body.sinks() &&
           open_water_depth(world, place) > body.draught_m;
}

void dip(World& world, EntityId id) {
    world.wake(Duty::drift, id, world.now);
}

void carry_afloat(World& world) {
    world.agenda.serve(Duty::drift, world.now, [&](EntityId id) {
        if (carry(world, id)) {
            dip(world, id);
        }
    });
}

} // namespace ochre
