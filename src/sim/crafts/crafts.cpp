#include "sim/crafts/crafts.hpp"

#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/things/things.hpp"

namespace ochre {
namespace {

constexpr double dt = seconds_per_turn;
/// How long the water takes to bring it most of the way to a new speed, or a new spin.
constexpr double speed_lag_s = 3;
constexpr double spin_lag_s = 0.8;
constexpr double fastest_spin = 0.45;
/// The share of the wind's speed at which it is blown along.
constexpr double leeway = 0.015;
/// It touches bottom this far from the water's edge.
constexpr double shallows_m = 0.5;
constexpr double harmless_bump_m_s = 1.4;
constexpr Turns awash_for = 20 * one_second;

double half_diagonal(const Hull& hull) {
    return length(Vec2{hull.length_m, hull.width_m}) / 2;
}

/// Moves it off any bank that it has touched. Gives the speed at which it struck, if it did.
std::optional<double> fend_off(const World& world, const Hull& hull, Body& body, Craft& craft) {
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
    const double struck = std::max(0.0, dot(craft.velocity, landward));
    body.origin = body.origin - at_height(landward * std::min(aground_m, (struck + 0.5) * dt), 0);
    craft.velocity = (craft.velocity - landward * struck) * 0.95;
    return struck;
}

void swamp(World& world, EntityId id) {
    world.crafts[id].swamped_until = world.now + awash_for;
    spill_riders(world, id);
    world.raise({.kind = EventKind::swamped, .subject = id});
    damage_craft(world, id, 15);
}

void come_to_rest(Craft& craft) {
    craft.velocity = {};
    craft.spin = 0;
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
    come_to_rest(world.crafts[id]);
    carry_riders(world, id);
    dip(world, id);
}

} // namespace

bool is_launched(const World& world, EntityId craft) {
    return world.bodies[craft].support == Support::ground &&
           world.land.water_depth(world.place_of(craft)) > 0;
}

bool float_craft(World& world, EntityId id) {
    Craft& craft = world.crafts[id];
    Body& body = world.bodies[id];
    const Hull& hull = hull_of(world, id);
    const Vec2 place = on_map(body.origin);
    const bool afloat = body.support == Support::ground && open_water_depth(world, place) > 0;
    if (afloat && load_of(world, id) > hull.carries_kg) {
        swamp(world, id);
        return world.crafts.has(id);
    }
    if (!afloat || craft.moored) {
        come_to_rest(craft);
        carry_riders(world, id);
        return false;
    }
    const bool rowed = world.now <= craft.rowed_until;
    const Vec2 wind = world.land.skies().weather(world.now, craft.deck).wind_m_s;
    const Vec2 wanted = world.land.terrain().current(place) + wind * leeway +
                        body.forward() * (rowed ? craft.rowed_m_s : 0);
    craft.velocity = craft.velocity + (wanted - craft.velocity) * (dt / speed_lag_s);
    craft.spin = mix(craft.spin, rowed ? craft.rowed_spin : 0, dt / spin_lag_s);
    body.origin = at_height(kept_on_continent(place + craft.velocity * dt), body.origin.y);
    body.facing = at_height(unit(turned(body.forward(), craft.spin * dt)), 0);
    const std::optional<double> struck = fend_off(world, hull, body, craft);
    carry_riders(world, id);
    if (const double excess = struck.value_or(0) - harmless_bump_m_s; excess > 0) {
        damage_craft(world, id, 25 * excess);
        return world.crafts.has(id);
    }
    const bool still = length(craft.velocity) + std::abs(craft.spin) < (struck ? 0.03 : 0.003) &&
                       (struck || wanted == Vec2{});
    if (!rowed && (still || !is_watched(world, place))) {
        come_to_rest(craft);
        return false;
    }
    return true;
}

void row(World& world, EntityId id, double speed_m_s, double helm, Turns span) {
    Craft& craft = world.crafts[id];
    craft.moored = false;
    craft.rowed_m_s = speed_m_s * hull_of(world, id).pace;
    craft.rowed_spin = helm * fastest_spin;
    craft.rowed_until = world.now + span;
    if (world.agenda[Duty::drift].turn_of(id) == never) {
        dip(world, id);
    }
}

void launch_craft(World& world, EntityId craft) {
    haul(world, craft, -hull_of(world, craft).length_m / 2 - shallows_m);
    world.crafts[craft].moored = true;
}

void beach_craft(World& world, EntityId craft) {
    haul(world, craft, hull_of(world, craft).length_m / 2);
    world.crafts[craft].moored = false;
}

Why check_boarding(const World& world, EntityId person, EntityId craft) {
    if (world.now < world.crafts[craft].swamped_until ||
        world.bodies[craft].support == Support::air) {
        return Why::busy;
    }
    return load_of(world, craft) + mass_of(world, person) > hull_of(world, craft).carries_kg
               ? Why::too_heavy
               : Why::none;
}

void board(World& world, EntityId person, EntityId craft) {
    put_at(world, person,
           at_height(kept_on_continent(free_place_on(world, craft)), world.crafts[craft].deck.y));
    world.bodies[person].facing = world.bodies[craft].facing;
}

void damage_craft(World& world, EntityId id, double damage) {
    double& health = world.crafts[id].health;
    health = std::min(sound_craft, health - damage);
    if (health <= 0) {
        world.raise({.kind = EventKind::wrecked, .subject = id});
        break_up(world, id);
    }
}

} // namespace ochre
