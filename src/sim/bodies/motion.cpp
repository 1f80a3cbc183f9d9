#include "sim/bodies/motion.hpp"
#include "sim/bodies/afloat.hpp"

namespace ochre {
namespace {

constexpr double longest_leg_m = 64;
/// A leg has one speed, and near water the going soon changes.
constexpr double longest_wet_leg_m = 6;
/// Short enough that a line can't slip past a plot's feature unseen.
constexpr double probe_m = 3.5;

struct Course {
    Vec2 end;
    Stride stride = Stride::last;
};

/// Where to head instead, if the solid stands between `from` and `goal`.
std::optional<Course> way_round(const Cylinder& solid, Vec2 from, Vec2 goal, double radius_m) {
    const Vec2 centre = on_map(solid.base);
    const Vec2 ahead = unit(goal - from);
    const double clearance = solid.radius + radius_m;
    const double along = dot(centre - from, ahead);
    const double aside = dot(centre - from, right_of(ahead));
    if (along <= 0 || std::abs(aside) >= clearance) {
        return std::nullopt;
    }
    const double touch = along - std::sqrt(clearance * clearance - aside * aside);
    if (touch >= distance(from, goal)) {
        return std::nullopt;
    }
    if (distance(goal, centre) < clearance) {
        return Course{from + ahead * std::max(touch, 0.0), Stride::last};
    }
    const double berth = clearance + 0.4;
    const Vec2 side = right_of(unit(centre - from));
    return Course{centre + side * (aside > 0 ? -berth : berth), Stride::partway};
}

Course plot_course(const World& world, Vec2 from, Vec2 goal, double radius_m) {
    const double whole = distance(from, goal);
    const bool starts_wet = world.land.plot_at(from).wet;
    const double span = std::min(whole, starts_wet ? longest_wet_leg_m : longest_leg_m);
    const Vec2 ahead = unit(goal - from);
    const Cell first = cell_of(from, plot_m);

    Cell last{INT32_MAX, 0};
    for (int probe = 0; probe * probe_m < span + probe_m; ++probe) {
        const Cell cell = cell_of(from + ahead * std::min(probe * probe_m, span), plot_m);
        if (cell == last) {
            continue;
        }
        last = cell;
        const Plot& plot = world.land.plot(cell);
        if (cell != first && (plot.steep || (plot.deep && !world.frost_at(from).is_frozen()))) {
            return {from + ahead * ((probe - 1) * probe_m),
                    probe > 1 ? Stride::partway : Stride::blocked};
        }
        if (probe > 1 && plot.wet && !starts_wet) {
            return {from + ahead * ((probe - 1) * probe_m), Stride::partway};
        }
        if (plot.is_solid()) {
            if (const auto course = way_round(plot.shape(), from, goal, radius_m)) {
                return *course;
            }
        }
    }
    return span < whole ? Course{from + ahead * span, Stride::partway} : Course{goal};
}

void stand(Body& body, Turns now) {
    body.origin = at_height(body.place(now), body.origin.y);
    body.velocity = {};
    body.since = now;
    body.until = now;
}

} // namespace

double going_at(const World& world, Vec2 place) {
    constexpr double slows_at_depth_m = 0.4;
    if (open_water_depth(world, place) > slows_at_depth_m) {
        return 0.5;
    }
    return world.land.plot_at(place).going /
           (1 + 1.5 * std::min(0.8, world.frost_at(place).snow_m));
}

double open_water_depth(const World& world, Vec2 place) {
    const bool open = world.land.plot_at(place).wet && !world.frost_at(place).is_frozen();
    return open ? world.land.water_depth(place) : 0;
}

double footing(const World& world, const Body& body, Vec2 place) {
    const Terrain& terrain = world.land.terrain();
    const double ground = terrain.ground(place);
    if (!world.land.plot_at(place).wet) {
        return ground;
    }
    const double level = terrain.water_level(place);
    // What had sunk before the frost stays down.
    const bool sunk = body.sinks() && body.origin.y < level - 0.01;
    return std::max(ground,
                    !sunk && world.frost_at(place).is_frozen() ? level : level - body.draught_m);
}

Vec3 position_of(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const Vec2 place = body.place(world.now);
    return at_height(place,
                     body.support == Support::ground ? footing(world, body, place) : body.origin.y);
}

Cylinder shape_of(const World& world, EntityId creature) {
    const Species& species = world.species_of(creature);
    return {position_of(world, creature), species.radius_m, species.height_m};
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
    Body& body = world.bodies[id];
    const Vec3 velocity = body.support == Support::air ? body.velocity : Vec3{};
    const double floor = footing(world, body, on_map(point));
    stand(body, world.now);
    body.origin = at_height(on_map(point), std::max(point.y, floor));
    if (point.y > floor || velocity != Vec3{}) {
        body.support = Support::perch;
        launch(world, id, velocity);
    } else {
        body.support = Support::ground;
        world.agenda.cancel(Duty::fly, id);
        world.agenda.cancel(Duty::fall, id);
        dip(world, id);
    }
}

void launch(World& world, EntityId id, Vec3 velocity) {
    const Vec3 position = position_of(world, id);
    Body& body = world.bodies[id];
    stand(body, world.now);
    body.origin = position;
    body.velocity = velocity;
    body.support = Support::air;
    world.wake(world.loose.has(id) ? Duty::fly : Duty::fall, id, world.now);
}

Vec2 clear_of_solids(const Land& land, Vec2 place, double height, double radius_m) {
    const Plot& plot = land.plot_at(place);
    if (!plot.is_solid()) {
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

Stride stride(World& world, EntityId creature, Vec2 goal, double speed_m_s) {
    Body& body = world.bodies[creature];
    if (body.support == Support::air) {
        return Stride::blocked;
    }
    stand(body, world.now);
    const Vec2 from = on_map(body.origin);
    const Course course =
        plot_course(world, from, kept_on_continent(goal), world.species_of(creature).radius_m);
    const Vec2 run = kept_on_continent(course.end) - from;
    const double span = length(run);
    if (span < 0.01) {
        return course.stride == Stride::last ? Stride::last : Stride::blocked;
    }
    // Whole turns, so a leg is never faster than asked.
    const Turns turns{-floor_of(-span / (speed_m_s * going_at(world, from) * seconds_per_turn))};
    body.velocity = at_height(run * (1 / in_seconds(turns)), 0);
    body.facing = at_height(run * (1 / span), 0);
    body.until = world.now + turns;
    body.support = Support::ground;
    if (open_water_depth(world, from + run) > body.draught_m) {
        dip(world, creature);
    }
    return course.stride;
}

} // namespace ochre
