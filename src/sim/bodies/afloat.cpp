#include "sim/bodies/afloat.hpp"

#include "sim/bodies/motion.hpp"
#include "sim/crafts/crafts.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/physique/effort.hpp"

namespace ochre {
namespace {

/// From rested to spent.
constexpr Turns can_swim_for = 30 * one_minute;
constexpr Turns breath_lasts = 45 * one_second;
constexpr Turns drowns_in = 40 * one_second;
/// Further than this from everyone, a thing drifts no more.
constexpr double drifts_within_m = 400;
constexpr double slack_m_s = 0.05;

/// Sneaking takes the player down, and otherwise they come up.
void dive(World& world, EntityId id, Person& person) {
    constexpr double dives_m_s = 0.9;
    constexpr double head_under_m = 0.4;
    Body& body = world.bodies[id];
    const double way = person.sneaking && world.is_steered(id) ? 1 : -1;
    const double room_m =
        std::max(0.0, open_water_depth(world, world.place_of(id)) - body.draught_m);
    body.dive_m = std::clamp(body.dive_m + way * dives_m_s * seconds_per_turn, 0.0, room_m);
    const double gain = (body.dive_m > head_under_m ? -1 : 8) * ratio(one_turn, breath_lasts);
    person.breath = std::clamp(person.breath + gain, 0.0, 1.0);
}

void swim(World& world, EntityId id, Person& person) {
    double& rest = person.needs[Need::rest];
    person.wetness = 1;
    person.torch_until = {};
    rest = std::max(0.0, rest - full_need * ratio(one_turn, can_swim_for));
    dive(world, id, person);
    if ((rest == 0 || person.breath == 0) && world.now % one_second == Turns{}) {
        hurt(world, id, world.species_of(id).health * ratio(one_second, drowns_in), Cause::drowning,
             {});
    }
}

/// False once there is no more to do.
bool carry(World& world, EntityId id) {
    Body& body = world.bodies[id];
    // An animal holds its own against the current.
    if (world.animals.has(id)) {
        return false;
    }
    if (!is_afloat(world, id)) {
        body.dive_m = 0;
        if (Person* person = world.people.find(id)) {
            person->breath = 1;
        }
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
    return length(current) > slack_m_s && is_watched(world, place);
}

} // namespace

bool is_afloat(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    return body.support == Support::ground && !body.sinks() &&
           open_water_depth(world, place) > body.draught_m;
}

double swimming_range_m(const World& world, EntityId id) {
    return world.people[id].needs[Need::rest] / full_need * in_seconds(can_swim_for) *
           world.species_of(id).walk_m_s * walking_pace(world, id) * going_in_water;
}

bool is_watched(const World& world, Vec2 place) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return distance(world.place_of(row.id), place) < drifts_within_m && world.is_alive(row.id);
    });
}

void dip(World& world, EntityId id) {
    world.wake(Duty::drift, id, world.now);
}

void carry_afloat(World& world) {
    world.agenda.serve(Duty::drift, world.now, [&](EntityId id) {
        if (world.crafts.has(id) ? float_craft(world, id) : carry(world, id)) {
            dip(world, id);
        }
    });
}

} // namespace ochre
