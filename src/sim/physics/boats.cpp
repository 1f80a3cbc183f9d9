#include "sim/physics/boats.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"

namespace ochre {
namespace {

/// How long the water takes to bring it most of the way to a new speed, or a new spin.
constexpr double speed_lag_s = 3;
constexpr double spin_lag_s = 0.8;
constexpr double fastest_spin = 0.45;
/// The share of the wind's speed at which it is blown along.
constexpr double leeway = 0.015;
/// It touches bottom this far from the water's edge.
constexpr double shallows_m = 0.5;
constexpr Turns awash_for = 20 * one_second;

double half_diagonal(const Hull& hull) {
    return length(Vec2{hull.length_m, hull.width_m}) / 2;
}

/// Moves it off any bank that it has touched. Gives the speed at which it struck, if it did.
std::optional<double> fend_off(const World& world, const Hull& hull, Body& body, Boat& boat) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 place = on_map(body.origin);
    const double to_water_m = terrain.relief(place).to_water_m;
    if (to_water_m < -half_diagonal(hull) - shallows_m) {
        return std::nullopt;
    }
    const Vec2 landward = terrain.landward(place);
    const double extent_m = (std::abs(dot(landward, body.forward())) * hull.length_m +
                             std::abs(dot(landward, right_of(body.forward()))) * hull.width_m) /
                            2;
    const double aground_m = to_water_m + extent_m + shallows_m;
    if (aground_m <= 0) {
        return std::nullopt;
    }
    const double struck = std::max(0.0, dot(boat.velocity, landward));
    body.origin = body.origin - at_height(landward * std::min(aground_m, (struck + 0.5) * dt), 0);
    boat.velocity = (boat.velocity - landward * struck) * 0.95;
    return struck;
}

void swamp(World& world, EntityId id) {
    world.boats[id].swamped_until = world.now + awash_for;
    spill_riders(world, id);
    world.report(id, event::Swamped{});
    damage_boat(world, id, world.balance.water.swamping_harm);
}

void come_to_rest(Boat& boat) {
    boat.velocity = {};
    boat.spin = 0;
}

/// To `past_m` beyond the water's edge, inland; into the water if that is negative.
void haul(World& world, EntityId id, double past_m) {
    const Terrain& terrain = world.land.terrain();
    Body& body = world.bodies[id];
    Vec2 place = on_map(body.origin);
    const Vec2 landward = terrain.landward(place);
    for (int pull = 0; pull < 3; ++pull) {
        place = kept_on_continent(place + landward * (past_m - terrain.relief(place).to_water_m));
    }
    body.origin = at_height(place, body.origin.y);
    body.facing = at_height(landward * -1, 0);
    body.support = Support::ground;
    come_to_rest(world.boats[id]);
    carry_riders(world, id);
    dip(world, id);
}

} // namespace

bool float_boat(World& world, EntityId id) {
    Boat& boat = world.boats[id];
    Body& body = world.bodies[id];
    const Hull& hull = hull_of(world, id);
    const Vec2 place = on_map(body.origin);
    const bool afloat = body.support == Support::ground && open_water_depth(world, place) > 0;
    if (afloat && load_of(world, id) > hull.carries_kg) {
        swamp(world, id);
        return world.boats.has(id);
    }
    if (!afloat || boat.moored) {
        come_to_rest(boat);
        carry_riders(world, id);
        return false;
    }
    const bool rowed = world.now <= boat.rowed_until;
    const Vec2 wind = world.land.weather_model().weather(world.now, boat.deck).wind_m_s;
    const Vec2 wanted = world.land.terrain().current(place) + wind * leeway +
                        body.forward() * (rowed ? boat.rowed_m_s : 0);
    boat.velocity = boat.velocity + (wanted - boat.velocity) * (dt / speed_lag_s);
    boat.spin = mix(boat.spin, rowed ? boat.rowed_spin : 0, dt / spin_lag_s);
    body.origin = at_height(kept_on_continent(place + boat.velocity * dt), body.origin.y);
    body.facing = at_height(unit(turned(body.forward(), boat.spin * dt)), 0);
    const std::optional<double> struck = fend_off(world, hull, body, boat);
    carry_riders(world, id);
    if (const double excess = struck.value_or(0) - world.balance.water.harmless_bump_m_s;
        excess > 0) {
        damage_boat(world, id, world.balance.water.bump_harm * excess);
        return world.boats.has(id);
    }
    const bool still = length(boat.velocity) + std::abs(boat.spin) < (struck ? 0.03 : 0.003) &&
                       (struck || wanted == Vec2{});
    if (!rowed && (still || !is_drift_simulated(world, place))) {
        come_to_rest(boat);
        return false;
    }
    return true;
}

void row(World& world, EntityId id, double speed_m_s, double helm, Turns span) {
    Boat& boat = world.boats[id];
    boat.moored = false;
    boat.rowed_m_s = speed_m_s * hull_of(world, id).pace;
    boat.rowed_spin = helm * fastest_spin;
    boat.rowed_until = world.now + span;
    if (world.agenda[Duty::drift].turn_of(id) == never) {
        dip(world, id);
    }
}

void launch_boat(World& world, EntityId boat) {
    haul(world, boat, -hull_of(world, boat).length_m / 2 - shallows_m);
    world.boats[boat].moored = true;
}

void beach_boat(World& world, EntityId boat) {
    haul(world, boat, hull_of(world, boat).length_m / 2);
    world.boats[boat].moored = false;
}

void board(World& world, EntityId person, EntityId boat) {
    put_at(world, person,
           at_height(kept_on_continent(free_place_on(world, boat)), world.boats[boat].deck.y));
    world.bodies[person].facing = world.bodies[boat].facing;
}

void damage_boat(World& world, EntityId id, double damage) {
    double& health = world.boats[id].health;
    health = std::min(sound_boat, health - damage);
    if (health <= 0) {
        world.report(id, event::Wrecked{});
    }
}

} // namespace ochre
