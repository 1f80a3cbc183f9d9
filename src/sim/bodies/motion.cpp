#include "sim/bodies/motion.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/crafts/deck.hpp"

namespace ochre {
namespace {

double height_on_leg(const Body& body, Turns now) {
    return body.origin.y +
           (body.support == Support::wing
                ? body.velocity.y * in_seconds(std::min(now, body.until) - body.since)
                : 0);
}

void stand(Body& body, Turns now) {
    body.origin = at_height(body.place(now), height_on_leg(body, now));
    body.velocity = {};
    body.since = now;
    body.until = now;
}

} // namespace

double going_at(const World& world, Vec2 place) {
    constexpr double slows_at_depth_m = 0.4;
    if (open_water_depth(world, place) > slows_at_depth_m) {
        return going_in_water;
    }
    const Going plot = world.land.going_at(place);
    if (plot.crag && world.land.caves().over(place) != nullptr) {
        return 1;
    }
    return plot.percent / 100.0 / (1 + snow_drag(world, place));
}

double snow_drag(const World& world, Vec2 place) {
    return 1.5 * std::min(0.8, world.frost_at(place).snow_m);
}

double open_water_depth(const World& world, Vec2 place) {
    const bool open = world.land.going_at(place).wet && !world.frost_at(place).is_frozen();
    return open ? world.land.water_depth(place) : 0;
}

bool is_too_deep_to_wade(const World& world, Vec2 place) {
    return open_water_depth(world, place) > deepest_wade_m;
}

double footing(const World& world, const Body& body, Vec2 place) {
    const Terrain& terrain = world.land.terrain();
    const double ground = terrain.ground(place);
    if (!world.land.going_at(place).wet) {
        return ground;
    }
    const double level = terrain.water_level(place);
    // What had sunk before the frost stays down.
    const bool sunk =
        body.support == Support::water || (body.sinks() && body.origin.y < level - 0.01);
    return std::max(ground, !sunk && world.frost_at(place).is_frozen()
                                ? level
                                : level - body.draught_m - body.dive_m);
}

Floor floor_under(const World& world, EntityId id, Vec3 point) {
    Floor floor{footing(world, world.bodies[id], on_map(point))};
    if (const double top = world.land.surface_under(point); top > floor.height) {
        floor = {top, Support::perch};
    }
    const EntityId craft = world.crafts.has(id) ? EntityId{} : deck_under(world, point);
    if (craft && world.crafts[craft].deck.y > floor.height) {
        floor = {world.crafts[craft].deck.y, Support::perch, craft};
    }
    return floor;
}

Vec3 position_of(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    if (body.support == Support::wing) {
        return at_height(place,
                         std::max(height_on_leg(body, world.now), footing(world, body, place)));
    }
    const bool held_up = body.support == Support::ground || body.support == Support::water;
    return at_height(place, held_up ? footing(world, body, place) : body.origin.y);
}

double size_of(const World& world, EntityId creature) {
    constexpr double newborn = 0.42;
    if (const Animal* animal = world.animals.find(creature)) {
        const Turns to_go = animal->grown_at - world.now;
        return to_go <= Turns{} ? 1
                                : mix(1, newborn,
                                      std::min(1.0, ratio(to_go, one_day) /
                                                        world.species_of(creature).grown_in_days));
    }
    const Carcass* carcass = world.carcasses.find(creature);
    return carcass != nullptr ? carcass->size : 1;
}

Cylinder shape_of(const World& world, EntityId creature) {
    const Species& species = world.species_of(creature);
    const double size = size_of(world, creature);
    return {position_of(world, creature), size * species.radius_m, size * species.height_m};
}

Vec3 eye_of(const World& world, EntityId person) {
    const Cylinder shape = shape_of(world, person);
    return shape.base + Vec3{0, shape.height * (world.people[person].sneaking ? 0.72 : 0.94), 0};
}

void halt(World& world, EntityId id) {
    if (Body& body = world.bodies[id]; body.support != Support::air) {
        stand(body, world.now);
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
    if (world.crafts.size() > 0) {
        const Floor deck = floor_under(world, id, point + Vec3{0, onto_deck_m, 0});
        floor = deck.craft ? deck : floor;
    }
    // A craft that is put on the water is afloat at once.
    const double slack = world.crafts.has(id) ? body.draught_m : 0;
    stand(body, world.now);
    body.origin = at_height(on_map(point), std::max(point.y, floor.height));
    if (point.y > floor.height + slack || velocity != Vec3{}) {
        body.support = Support::perch;
        ride(world, id, {});
        launch(world, id, velocity);
    } else {
        body.support = floor.support;
        world.agenda.cancel(Duty::fly, id);
        world.agenda.cancel(Duty::fall, id);
        ride(world, id, floor.craft);
        dip(world, id);
    }
    if (world.crafts.has(id)) {
        carry_riders(world, id);
    }
}

void launch(World& world, EntityId id, Vec3 velocity) {
    const Vec3 position = position_of(world, id);
    Body& body = world.bodies[id];
    stand(body, world.now);
    body.origin = position;
    body.velocity = velocity;
    body.support = Support::air;
    if (world.crafts.has(id)) {
        spill_riders(world, id);
    }
    world.wake(world.loose.has(id) ? Duty::fly : Duty::fall, id, world.now);
}

Vec2 clear_of_solids(const Land& land, Vec2 place, double height, double radius_m) {
    const Plot& plot = land.plot_at(place);
    if (const Cave* cave = plot.crag ? land.caves().near(place, plot_m) : nullptr;
        cave != nullptr && height < land.terrain().ground(place) + cave->top_m(place) - 1) {
        return cave->clear(place, radius_m);
    }
    if (!plot.solid) {
        return place;
    }
    const Cylinder solid = plot.shape();
    const Vec2 centre = on_map(solid.base);
    const double clearance = solid.radius + radius_m;
    if (height >= solid.base.y + solid.height || distance(place, centre) >= clearance) {
        return place;
    }
    return centre + unit(place - centre) * clearance;
}

} // namespace ochre
