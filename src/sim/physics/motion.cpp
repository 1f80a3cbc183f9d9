#include "sim/physics/motion.hpp"
#include "sim/physics/afloat.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/ground.hpp"

namespace ochre {
namespace {

void stand(World& world, EntityId id, Body& body) {
    body.origin = at_height(body.place(world.now), body.height_on_leg(world.now));
    body.velocity = {};
    body.since = world.now;
    // A sprint ends with its leg.
    if (Person* person = body.until > world.now ? world.people.find(id) : nullptr) {
        person->physique.sprints_until = std::min(person->physique.sprints_until, world.now);
    }
    body.until = world.now;
    world.moved(id, body);
}

} // namespace

void halt(World& world, EntityId id) {
    if (Body& body = world.bodies[id]; body.support != Support::air) {
        stand(world, id, body);
    }
}

void face(World& world, EntityId id, Vec2 point) {
    Body& body = world.bodies[id];
    if (const Vec2 towards = point - body.place(world.now); towards != Vec2{}) {
        body.facing = at_height(unit(towards), 0);
    }
}

void put_at(World& world, EntityId id, Vec3 point) {
    constexpr double onto_deck_m = 0.5;
    Body& body = world.bodies[id];
    const Vec3 velocity = body.support == Support::air ? body.velocity : Vec3{};
    Floor floor{footing(world, body, on_map(point))};
    if (world.boats.size() > 0) {
        const Floor deck = floor_under(world, id, point + Vec3{0, onto_deck_m, 0});
        floor = deck.boat ? deck : floor;
    }
    // A boat that is put on the water is afloat at once.
    const double slack = world.boats.has(id) ? body.draught_m : 0;
    stand(world, id, body);
    body.origin = at_height(on_map(point), std::max(point.y, floor.height));
    world.moved(id, body);
    if (point.y > floor.height + slack || velocity != Vec3{}) {
        body.support = Support::perch;
        ride(world, id, {});
        launch(world, id, velocity);
    } else {
        body.support = floor.support;
        world.agenda.cancel(Duty::fly, id);
        world.agenda.cancel(Duty::fall, id);
        ride(world, id, floor.boat);
        dip(world, id);
    }
    if (world.boats.has(id)) {
        carry_riders(world, id);
    }
}

void launch(World& world, EntityId id, Vec3 velocity) {
    const Vec3 position = position_of(world, id);
    Body& body = world.bodies[id];
    stand(world, id, body);
    body.origin = position;
    body.velocity = velocity;
    body.support = Support::air;
    if (world.boats.has(id)) {
        spill_riders(world, id);
    }
    world.wake(world.loose.has(id) ? Duty::fly : Duty::fall, id, world.now);
}

} // namespace ochre
