#include "sim/physics/flight.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/solids.hpp"

namespace ochre {
namespace {

/// A body that meets a slope harder than the first, or faster than the second, has landed on it.
constexpr double hardest_glance_m_s = 7.5;
constexpr double fastest_slide_m_s = 16;

/// No slope is so long. Whatever is still sliding then is going to and fro.
constexpr Turns longest_slide = 2 * one_minute;

/// If the body has come down on ground too steep to hold it, sends it on down the slope.
bool slides(World& world, EntityId id, Body& body, Vec3 point) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 place = on_map(point);
    const Vec2 slope = terrain.slope(place);
    const Loose* loose = world.loose.find(id);
    // The bottom of a gully holds a body, however steep its sides, and so does a trunk below it.
    const double radius_m = world.creatures.has(id) ? world.species_of(id).radius_m : 0;
    const Vec2 below = place - unit(slope) * 0.3;
    if (length(slope) <= steepest_walk || world.now > body.since + longest_slide ||
        clear_of_land(world.land, below, point.y, radius_m) != below ||
        point.y > terrain.ground(place) || point.y < terrain.water_level(place) ||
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
    world.moved(id, body);
    return true;
}

void fall(World& world, EntityId id) {
    Body& body = world.bodies[id];
    Vec3 end = end_of_arc(body);
    const Vec2 clear = world.creatures.has(id)
                           ? slide_to(world, on_map(body.origin), on_map(end), body.origin.y,
                                      world.species_of(id).radius_m)
                           : clear_of_land(world.land, on_map(end), body.origin.y, 0);
    if (clear != on_map(end)) {
        end = at_height(clear, end.y);
        body.velocity = {0, body.velocity.y, 0};
    }
    if (!fly_to(world, id, end)) {
        world.wake(Duty::fall, id, world.now);
    }
}

} // namespace

Vec3 end_of_arc(const Body& body) {
    const Vec3 end = body.origin + body.velocity * dt - Vec3{0, gravity * dt * dt / 2, 0};
    return at_height(kept_on_continent(on_map(end)), end.y);
}

bool fly_to(World& world, EntityId id, Vec3 end) {
    Body& body = world.bodies[id];
    const Vec3 start = body.origin;
    const auto floor_at = [&](Vec2 place) {
        return floor_under(world, id, at_height(place, start.y));
    };
    const Floor below = floor_at(on_map(end));
    if (const EntityId left = boat_under(world, id); left && left != below.boat) {
        body.velocity = body.velocity + at_height(world.boats[left].velocity, 0);
        ride(world, id, {});
    }
    const double end_gap = end.y - below.height;
    if (end_gap > 0) {
        body.origin = end;
        world.moved(id, body);
        body.velocity.y -= gravity * dt;
        return false;
    }

    const Floor first = floor_at(on_map(start));
    const double start_gap = std::max(0.0, start.y - first.height);
    const double share = start_gap > 0 ? start_gap / (start_gap - end_gap) : 0;
    const Vec2 place =
        first.boat != below.boat ? on_map(end) : on_map(start + (end - start) * share);
    const Floor floor = floor_at(place);
    if (slides(world, id, body, at_height(place, floor.height))) {
        return false;
    }
    const double speed_squared =
        body.velocity.y * body.velocity.y + 2 * gravity * (start.y - floor.height);
    body.origin = at_height(place, floor.height);
    world.moved(id, body);
    body.velocity = {};
    body.support = floor.support;
    ride(world, id, floor.boat);
    const double speed = std::sqrt(std::max(0.0, speed_squared));
    dip(world, id);
    if (world.people.has(id)) {
        foresee_contacts(world, id);
    }
    world.report(id, event::Landed{speed});
    return true;
}

void drop_falling(World& world) {
    world.agenda.serve(Duty::fall, world.now, [&](EntityId id) { fall(world, id); });
}

} // namespace ochre
