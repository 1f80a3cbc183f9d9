#include "sim/physics/missiles.hpp"

#include "sim/physics/flight.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/surroundings.hpp"

namespace ochre {
namespace {

/// The thrower, and any of their band at their shoulder, whom they throw past.
bool is_behind_throw(const World& world, EntityId id, EntityId thrower) {
    return id == thrower || (world.people.has(id) && world.people.has(thrower) &&
                             world.people[id].band == world.people[thrower].band &&
                             distance(world.place_of(id), world.place_of(thrower)) < throws_past_m);
}

/// The first creature or solid on a missile's path; a solid is nobody. A solid that the path starts
/// inside is being left, not hit. The distance is a share of the path.
Nearest<EntityId> first_in_way(const World& world, const Loose& missile, Vec3 from, Vec3 to) {
    Nearest<EntityId> first{1};
    const double span = distance(on_map(from), on_map(to));
    each_cell_near(on_map(from), span, plot_m, [&](Cell cell) {
        const Plot& plot = world.land.plot(cell);
        if (const auto share = plot.solid ? first_touch(from, to, plot.shape()) : std::nullopt;
            share && *share > 0) {
            first.offer({}, *share);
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
    first.offer({}, first_wall(world, from, to).distance_m);
    // What is merely dropped hits nobody.
    if (missile.spent || distance(from, to) < 0.3) {
        return first;
    }
    const double spread_m = world.content[missile.lot.item].missile.spread_m;
    for (const Layer layer : {Layer::people, Layer::animals}) {
        each_near(world, layer, on_map(from), span + world.widest_creature_m + spread_m,
                  [&](EntityId id, double /*apart*/) {
                      if (world.is_alive(id) && !is_behind_throw(world, id, missile.thrower)) {
                          Cylinder shape = shape_of(world, id);
                          shape.radius += spread_m;
                          shape.height += spread_m;
                          first.offer(id, first_touch(from, to, shape).value_or(1));
                      }
                  });
    }
    return first;
}

void slow_by_air(const World& world, Body& body, const Missile& missile) {
    const Vec3 through_air = body.velocity - at_height(weather_at(world, body.origin).wind_m_s, 0);
    body.velocity =
        body.velocity -
        through_air * std::min(0.5, missile.drag_per_m * length(through_air) * seconds_per_turn);
}

void fly(World& world, EntityId id) {
    Body& body = world.bodies[id];
    const Loose missile = world.loose[id];
    const Item& item = world.content[missile.lot.item];
    // One that has hit something drops straight down; the wind would pin it to a trunk for ever.
    if (on_map(body.velocity) != Vec2{} && !world.riders.has(id)) {
        slow_by_air(world, body, item.missile);
    }
    const Vec3 velocity = body.velocity;
    const Vec3 start = body.origin;
    Vec3 end = end_of_arc(body);
    if (velocity != Vec3{}) {
        body.facing = unit(velocity);
    }
    const auto [share, victim] = first_in_way(world, missile, start, end);
    const Vec3 point = start + (end - start) * share;
    const bool hits = share < 1 && (victim || on_map(velocity) != Vec2{}) &&
                      point.y >= world.land.terrain().ground(on_map(point));
    if (hits) {
        end = start + (end - start) * (share * 0.95);
        body.velocity = {0, std::min(velocity.y, 0.0), 0};
        world.loose[id].spent = true;
        world.report(id, fact::Struck{victim, point, velocity});
        if (!world.loose.has(id)) {
            return;
        }
    }
    if (!fly_to(world, id, end)) {
        world.wake(Duty::fly, id, world.now);
        return;
    }
    if (Body& landed = world.bodies[id]; !item.sticks) {
        landed.facing = at_height(landed.forward(), 0);
    }
}

} // namespace

std::vector<Vec3> foresee_flight(const World& world, const Missile& missile, Vec3 from,
                                 Vec3 velocity, Turns span) {
    Body body{.origin = from, .velocity = velocity};
    std::vector<Vec3> points{from};
    while (std::ssize(points) <= span.count &&
           body.origin.y > world.land.terrain().ground(on_map(body.origin))) {
        slow_by_air(world, body, missile);
        body.origin = points.emplace_back(end_of_arc(body));
        body.velocity.y -= gravity * seconds_per_turn;
    }
    return points;
}

void fly_missiles(World& world) {
    world.agenda.serve(Duty::fly, world.now, [&](EntityId id) { fly(world, id); });
}

} // namespace ochre
