#include "sim/bodies/flight.hpp"

#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/physique/injuries.hpp"

namespace ochre {
namespace {

constexpr double dt = seconds_per_turn;
/// A body that meets a slope harder than the first, or faster than the second, has landed on it.
constexpr double hardest_glance_m_s = 7.5;
constexpr double fastest_slide_m_s = 16;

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
        (loose != nullptr && world.content[loose->lot.item].sticks)) {
        return false;
    }
    const Vec3 normal = unit(Vec3{-slope.x, 1, -slope.z});
    const Vec3 velocity = body.velocity - Vec3{0, gravity * dt, 0};
    const double into = -dot(velocity, normal);
    if (into > hardest_glance_m_s || length(velocity) > fastest_slide_m_s) {
        return false;
    }
    body.velocity = (velocity + normal * std::max(0.0, into)) * (1 - 0.2 * normal.y);
    body.origin = point + Vec3{0, 0.05, 0};
    return true;
}

/// Half of all falls from 15 m kill, and nine in ten from 26 m: the deadly height is drawn from
/// a log-logistic curve through those two.
void suffer_landing(World& world, EntityId id, double speed) {
    constexpr double harmless_m = 3;
    const double height = speed * speed / (2 * gravity);
    const bool cushioned = !world.riders.has(id) && open_water_depth(world, world.place_of(id)) > 2;
    if (height <= harmless_m || cushioned ||
        (world.species_of(id).medium == Medium::air && !world.creatures[id].tangle)) {
        return;
    }
    const double luck = world.dice(id, "landing").fraction();
    const double deadly_m = std::clamp(15 * std::sqrt(std::sqrt(luck / (1 - luck))), 7.0, 32.0);
    const double share = (height - harmless_m) / (deadly_m - harmless_m);
    const double damage = full_health(world, id) * share;
    hurt(world, id, damage, Cause::fall, {});
    if (world.people.has(id)) {
        injure(world, id, damage, BodyPart::legs, Edge::blunt);
    }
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

Vec3 end_of_arc(const Body& body) {
    const Vec3 end = body.origin + body.velocity * dt - Vec3{0, gravity * dt * dt / 2, 0};
    return at_height(kept_on_continent(on_map(end)), end.y);
}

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

void drop_falling(World& world) {
    world.agenda.serve(Duty::fall, world.now, [&](EntityId id) { fall(world, id); });
}

} // namespace ochre
