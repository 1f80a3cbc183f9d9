#include "sim/queries/ground.hpp"

#include "sim/queries/decks.hpp"
#include "sim/queries/happenings.hpp"

namespace ochre {

bool is_afloat(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    return body.support == Support::ground && !body.sinks() &&
           open_water_depth(world, place) > body.draught_m;
}

double going_at(const World& world, Vec2 place) {
    constexpr double slows_at_depth_m = 0.4;
    if (open_water_depth(world, place) > slows_at_depth_m) {
        return going_in_water;
    }
    const Tread plot = world.land.tread_at(place);
    if (const Cave* cave = plot.crag ? world.land.caves().over(place) : nullptr) {
        constexpr double stoops_m = 2;
        return is_between(cave->roof_m(place), 0.1, stoops_m) ? 0.5 : 1;
    }
    return plot.percent / 100.0 / (1 + snow_drag(world, place));
}

double snow_drag(const World& world, Vec2 place) {
    const double snow_m = world.frost_at(place).snow_m;
    return snow_m > 0 ? 1.5 * std::min(0.8, snow_m * (0.4 + 0.6 * world.land.going_at(place).drift))
                      : 0;
}

double open_water_depth(const World& world, Vec2 place) {
    const bool open = world.land.going_at(place).wet && !world.frost_at(place).is_frozen();
    const double depth_m = open ? world.land.water_depth(place) : 0;
    return world.fortune.occurrences.empty() ? depth_m
                                             : std::max(depth_m, flood_depth_m(world, place));
}

bool is_dry_land(const World& world, Vec2 place) {
    return world.land.water_depth(place) == 0 &&
           (world.fortune.occurrences.empty() || flood_depth_m(world, place) == 0);
}

bool is_too_deep_to_wade(const World& world, Vec2 place) {
    return open_water_depth(world, place) > deepest_wade_m;
}

bool is_lost_to_water(const World& world, EntityId person, EntityId thing) {
    const Vec2 place = world.place_of(thing);
    return distance(place, world.place_of(person)) > 3 &&
           (is_too_deep_to_wade(world, place) ||
            (!world.is_directed(person) && is_afloat(world, thing) &&
             distance(place, world.camp_of(person)) > world.balance.minds.reach_m));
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
    const EntityId boat = world.boats.has(id) ? EntityId{} : deck_under(world, point);
    if (boat && world.boats[boat].deck.y > floor.height) {
        floor = {world.boats[boat].deck.y, Support::perch, boat};
    }
    return floor;
}

Vec3 position_of(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    if (body.support == Support::wing) {
        return at_height(place,
                         std::max(body.height_on_leg(world.now), footing(world, body, place)));
    }
    const bool held_up = body.support == Support::ground || body.support == Support::water;
    return at_height(place, held_up ? footing(world, body, place) : body.origin.y);
}

Vec2 clear_of_land(const Land& land, Vec2 place, double height, double radius_m) {
    const Cell cell = cell_of(place, plot_m);
    const Tread plot = land.tread(cell);
    if (const Cave* cave = plot.crag ? land.caves().near(place, plot_m) : nullptr;
        cave != nullptr && height < land.terrain().ground(place) + cave->top_m(place) - 1) {
        return cave->clear(place, radius_m);
    }
    if (!plot.solid) {
        return place;
    }
    const Cylinder solid = land.obstacle(cell);
    const Vec2 centre = on_map(solid.base);
    const double clearance = solid.radius + radius_m;
    if (distance(place, centre) >= clearance || height >= land.plot(cell).base.y + solid.height) {
        return place;
    }
    return centre + unit(place - centre) * clearance;
}

} // namespace ochre
