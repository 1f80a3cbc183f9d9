#include "sim/bodies/flight.hpp"

#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/surroundings.hpp"

namespace ochre {
namespace {

constexpr double dt = seconds_per_turn;
/// A missile's acceleration for the square of the wind's speed, per metre: a spear side on.
constexpr double windage = 0.02;
/// A body that meets a slope harder than this has landed on it.
constexpr double hardest_glance_m_s = 7.5;

/// Where this turn's piece of the parabola ends.
Vec3 end_of_arc(const Body& body) {
    const Vec3 end = body.origin + body.velocity * dt - Vec3{0, gravity * dt * dt / 2, 0};
    return at_height(kept_on_continent(on_map(end)), end.y);
}

/// If the body has come down on ground too steep to hold it, sends it on down the slope.
bool slides(const World& world, EntityId id, Body& body, Vec3 point) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 place = on_map(point);
    const Vec2 slope = terrain.slope(place);
    const Loose* loose = world.loose.find(id);
    // The bottom of a gully holds a body, however steep its sides.
    if (length(slope) <= steepest_walk || point.y > terrain.ground(place) ||
        point.y < terrain.water_level(place) ||
        terrain.ground(place - unit(slope)) > point.y - 0.8 * steepest_walk ||
        (loose != nullptr && world.content[loose->stack.item].sticks)) {
        return false;
    }
    const Vec3 normal = unit(Vec3{-slope.x, 1, -slope.z});
    const Vec3 velocity = body.velocity - Vec3{0, gravity * dt, 0};
    const double into = -dot(velocity, normal);
    if (into > hardest_glance_m_s) {
        return false;
    }
    body.velocity = (velocity + normal * std::max(0.0, into)) * (1 - 0.2 * normal.y);
    body.origin = point + Vec3{0, 0.05, 0};
    return true;
}

/// Moves the body to `end`, or to where it lands on the way. Gives its downward speed if it lands.
std::optional<double> fly_to(World& world, EntityId id, Vec3 end) {
    Body& body = world.bodies[id];
    const Vec3 start = body.origin;
    const auto floor_at = [&](Vec2 place) {
        return floor_under(world, id, at_height(place, start.y));
    };
    const Floor below = floor_at(on_map(end));
    if (const EntityId left = craft_under(world, id); left && left != below.craft) {
        body.velocity = body.velocity + at_height(world.crafts[left].velocity, 0);
        ride(world, id, {});
    }
    const double end_gap = end.y - below.height;
    if (end_gap > 0) {
        body.origin = end;
        body.velocity.y -= gravity * dt;
        return std::nullopt;
    }

    const Floor first = floor_at(on_map(start));
    const double start_gap = std::max(0.0, start.y - first.height);
    const double share = start_gap > 0 ? start_gap / (start_gap - end_gap) : 0;
    const Vec2 place =
        first.craft != below.craft ? on_map(end) : on_map(start + (end - start) * share);
    const Floor floor = floor_at(place);
    if (slides(world, id, body, at_height(place, floor.height))) {
        return std::nullopt;
    }
    const double speed_squared =
        body.velocity.y * body.velocity.y + 2 * gravity * (start.y - floor.height);
    body.origin = at_height(place, floor.height);
    body.velocity = {};
    body.support = floor.support;
    ride(world, id, floor.craft);
    const double speed = std::sqrt(std::max(0.0, speed_squared));
    dip(world, id);
    world.raise({.kind = EventKind::landed, .subject = id, .amount = speed});
    return speed;
}

void glance_off(Body& body) {
    body.velocity = {0, std::min(body.velocity.y, 0.0), 0};
}

/// The first creature or solid on a missile's path; a solid is nobody. One that the path starts
/// inside is being left, not hit. The distance is a share of the path.
Nearest<EntityId> first_in_way(const World& world, EntityId missile, Vec3 from, Vec3 to) {
    Nearest<EntityId> first{1};
    const auto offer = [&](EntityId id, const Cylinder& shape) {
        if (const auto share = first_touch(from, to, shape); share && *share > 0) {
            first.offer(id, *share);
        }
    };
    const double span = distance(on_map(from), on_map(to));
    each_cell_near(on_map(from), span, plot_m, [&](Cell cell) {
        if (const Plot& plot = world.land.plot(cell); plot.is_solid()) {
            offer({}, plot.shape());
        }
    });
    if (world.land.caves().near(on_map(from), std::min(span, 70.0)) != nullptr) {
        const int probes = 1 + static_cast<int>(2 * distance(from, to));
        for (int probe = probes; probe > 0; --probe) {
            if (world.land.is_in_crag(from + (to - from) * (1.0 * probe / probes))) {
                first.offer({}, (probe - 1.0) / probes);
            }
        }
    }
    for (const auto& [id, creature] : world.creatures) {
        const double reach = span + world.content[creature.species].radius_m;
        if (creature.alive() && id != world.loose[missile].thrower &&
            distance(world.place_of(id), on_map(from)) <= reach) {
            offer(id, shape_of(world, id));
        }
    }
    return first;
}

/// Damage follows energy, against that of a full throw.
double damage_from(const Item& item, Vec3 velocity) {
    const double full = item.throw_speed_m_s * item.throw_speed_m_s;
    return full > 0 ? item.throw_damage * std::min(1.5, dot(velocity, velocity) / full) : 0;
}

void fly(World& world, EntityId id) {
    Body& body = world.bodies[id];
    const Loose missile = world.loose[id];
    const Item& item = world.content[missile.stack.item];
    // One that has hit something drops straight down; the wind would pin it to a trunk for ever.
    if (on_map(body.velocity) != Vec2{} && !world.riders.has(id)) {
        const Vec2 wind = weather_at(world, body.origin).wind_m_s;
        body.velocity = body.velocity + at_height(wind * (length(wind) * windage * dt), 0);
    }
    const Vec3 velocity = body.velocity;
    Vec3 end = end_of_arc(body);
    if (velocity != Vec3{}) {
        body.facing = unit(velocity);
    }

    const auto [share, victim] = first_in_way(world, id, body.origin, end);
    const bool hits_side = share < 1 && on_map(velocity) != Vec2{};
    if (hits_side) {
        end = body.origin + (end - body.origin) * (share * 0.95);
        glance_off(body);
    }
    if (!fly_to(world, id, end)) {
        world.wake(Duty::fly, id, world.now);
    } else if (!item.sticks) {
        body.facing = at_height(body.forward(), 0);
    }
    if (const double damage = damage_from(item, velocity); victim && damage > 0) {
        hurt(world, victim, damage, Cause::wounds, missile.thrower);
    }
}

/// Half of all falls from 15 m kill, and nine in ten from 26 m: the deadly height is drawn from
/// a log-logistic curve through those two.
void suffer_landing(World& world, EntityId id, double speed) {
    constexpr double harmless_m = 3;
    const double height = speed * speed / (2 * gravity);
    const bool cushioned = !world.riders.has(id) && open_water_depth(world, world.place_of(id)) > 2;
    if (height <= harmless_m || cushioned) {
        return;
    }
    const double luck = world.dice(id, "landing").fraction();
    const double deadly_m = std::clamp(15 * std::sqrt(std::sqrt(luck / (1 - luck))), 7.0, 32.0);
    const double share = (height - harmless_m) / (deadly_m - harmless_m);
    hurt(world, id, world.species_of(id).health * share, Cause::fall, {});
}

void fall(World& world, EntityId id) {
    Body& body = world.bodies[id];
    Vec3 end = end_of_arc(body);
    const double radius = world.creatures.has(id) ? world.species_of(id).radius_m : 0;
    const Vec2 clear = clear_of_solids(world.land, on_map(end), body.origin.y, radius);
    if (clear != on_map(end)) {
        end = at_height(clear, end.y);
        body.velocity = {0, body.velocity.y, 0};
    }
    const std::optional<double> speed = fly_to(world, id, end);
    if (!speed) {
        world.wake(Duty::fall, id, world.now);
    } else if (world.is_alive(id)) {
        suffer_landing(world, id, *speed);
    }
}

} // namespace

void fly_missiles(World& world) {
    world.agenda.serve(Duty::fly, world.now, [&](EntityId id) { fly(world, id); });
}

void drop_falling(World& world) {
    world.agenda.serve(Duty::fall, world.now, [&](EntityId id) { fall(world, id); });
}

} // namespace ochre
