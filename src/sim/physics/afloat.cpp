#include "sim/physics/afloat.hpp"

#include "sim/physics/boats.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

/// Further than this from everyone, a thing drifts no more.
constexpr double drifts_within_m = 400;
/// Further than this from a player who steers, it is moved a second's way at a time.
constexpr double glides_within_m = 60;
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

/// Whether the soundings show that a walker keeps their feet for the next few strides.
bool stays_shallow(const World& world, const Body& body) {
    constexpr double doubt_m = 0.3;
    return world.land.terrain().drainage() != nullptr && world.fortune.occurrences.empty() &&
           std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int seconds) {
               return world.land.sounding(body.place(world.now + seconds * one_second)) <
                      body.draught_m - doubt_m;
           });
}

/// For one on a leg: the soonest that they could be out of their depth.
Turns until_afloat(const World& world, const Body& body, double depth_m) {
    constexpr double steepest_bed = 3;
    if (stays_shallow(world, body)) {
        return std::min(body.until, world.now + 3 * one_second);
    }
    const double deepens_m_s = steepest_bed * std::max(slack_m_s, length(body.velocity));
    const double seconds = std::min(1.0, (body.draught_m - depth_m) / deepens_m_s);
    return std::min(body.until, world.now + span_of(std::max(0.0, seconds), one_second));
}

/// When it is next to be attended to, if ever.
Turns carry(World& world, EntityId id) {
    Body& body = world.bodies[id];
    // An animal holds its own against the current.
    if (world.animals.has(id)) {
        return never;
    }
    const Vec2 place = body.place(world.now);
    if (!is_afloat(world, id)) {
        body.dive_m = 0;
        if (Person* person = world.people.find(id)) {
            person->breath = 1;
        }
        return body.until > world.now ? until_afloat(world, body, open_water_depth(world, place))
                                      : never;
    }
    const Vec2 current = world.land.terrain().drift(place);
    const auto is_looking = [&](const auto& row) {
        return world.is_steered(row.id) &&
               distance(world.place_of(row.id), place) < glides_within_m;
    };
    const Turns step = world.is_alive(id) || std::ranges::any_of(world.controllers, is_looking)
                           ? one_turn
                           : one_second;
    body.origin = at_height(kept_on_continent(on_map(body.origin) + current * in_seconds(step)),
                            body.origin.y);
    world.moved(id, body);
    if (Person* person = world.people.find(id); person != nullptr && world.is_alive(id)) {
        dive(world, id, *person);
        world.report(id, fact::Swam{});
        return world.now;
    }
    return length(current) > slack_m_s && is_drift_simulated(world, place) ? world.now + step
                                                                           : never;
}

} // namespace

bool is_drift_simulated(const World& world, Vec2 place) {
    return is_anyone_near(world, place, drifts_within_m);
}

void dip(World& world, EntityId id) {
    world.wake(Duty::drift, id, world.now);
}

void carry_afloat(World& world) {
    world.agenda.serve(Duty::drift, world.now, [&](EntityId id) {
        if (world.boats.has(id)) {
            if (float_boat(world, id)) {
                dip(world, id);
            }
        } else if (const Turns next = carry(world, id); next != never) {
            world.wake(Duty::drift, id, next);
        }
    });
}

} // namespace ochre
