#include "sim/physics/afloat.hpp"

#include "sim/physics/boats.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

/// Further than this from everyone, a thing drifts no more.
constexpr double drifts_within_m = 400;
constexpr double slack_m_s = 0.05;

/// Sneaking takes a player down, and otherwise they come up.
void dive(World& world, EntityId id, Person& person) {
    constexpr double dives_m_s = 0.9;
    constexpr double head_under_m = 0.4;
    Body& body = world.bodies[id];
    const double way = person.sneaking && world.is_steered(id) ? 1 : -1;
    const double room_m =
        std::max(0.0, open_water_depth(world, world.place_of(id)) - body.draught_m);
    body.dive_m = std::clamp(body.dive_m + way * dives_m_s * seconds_per_turn, 0.0, room_m);
    const double gain =
        (body.dive_m > head_under_m ? -1 : 8) * ratio(one_turn, world.balance.water.breath);
    person.breath = std::clamp(person.breath + gain, 0.0, 1.0);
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
    const Vec2 current = world.land.terrain().drift(place);
    body.origin = at_height(kept_on_continent(on_map(body.origin) + current * seconds_per_turn),
                            body.origin.y);
    world.moved(id, body);
    if (Person* person = world.people.find(id); person != nullptr && world.is_alive(id)) {
        dive(world, id, *person);
        world.report(id, fact::Swam{});
        return true;
    }
    return length(current) > slack_m_s && is_watched(world, place);
}

} // namespace

bool is_watched(const World& world, Vec2 place) {
    return is_anyone_near(world, place, drifts_within_m);
}

void dip(World& world, EntityId id) {
    world.wake(Duty::drift, id, world.now);
}

void carry_afloat(World& world) {
    world.agenda.serve(Duty::drift, world.now, [&](EntityId id) {
        if (world.boats.has(id) ? float_boat(world, id) : carry(world, id)) {
            dip(world, id);
        }
    });
}

} // namespace ochre
