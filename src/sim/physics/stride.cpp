#include "sim/physics/stride.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/way_round.hpp"

namespace ochre {
namespace {

constexpr double longest_leg_m = 64;
/// A leg has one speed, and near water the going soon changes.
constexpr double longest_wet_leg_m = 6;
/// Short enough that a line can't slip past a plot's feature unseen.
constexpr double probe_m = 3.5;
constexpr double steps_over_m = 0.7;
/// Of the usual speed, over undergrowth and snow that nobody sees.
constexpr double mean_going = 0.8;

struct Stretch {
    Vec2 end;
    Stride stride = Stride::last;
    /// Whether it is a step aside: round a trunk or a boulder, or to a cave's mouth.
    bool swerves = false;
};

/// Where to head instead, if the solid stands between `from` and `goal`.
std::optional<Stretch> way_round(const Cylinder& solid, Vec2 from, Vec2 goal, double radius_m) {
    const Vec2 centre = on_map(solid.base);
    const Vec2 ahead = unit(goal - from);
    const double clearance = solid.radius + radius_m;
    const double along = dot(centre - from, ahead);
    const double aside = dot(centre - from, right_of(ahead));
    if (along <= 0 || std::abs(aside) >= clearance) {
        return std::nullopt;
    }
    const double touch = along - std::sqrt(clearance * clearance - aside * aside);
    if (touch >= distance(from, goal) - 0.05) {
        return std::nullopt;
    }
    if (distance(goal, centre) < clearance - 0.05) {
        return Stretch{from + ahead * std::max(touch, 0.0), Stride::last};
    }
    // A swerve would take it past a goal on this side, and the next one back again.
    if (dot(goal - centre, from - centre) > 0) {
        return std::nullopt;
    }
    const double berth = clearance + 0.4;
    const Vec2 side = right_of(unit(centre - from));
    return Stretch{centre + side * (aside > 0 ? -berth : berth), Stride::partway, true};
}

/// One that `dodges` goes round every trunk and boulder. Any other has nothing to look for in open
/// country.
Stretch plot_course(const World& world, Vec2 from, Vec2 goal, double radius_m, bool dodges = true) {
    const double whole = distance(from, goal);
    const bool starts_wet = world.land.going_at(from).wet;
    // Whoever has been carried out too far may swim back.
    const bool far_out = starts_wet && world.land.going_at(from).deep;
    const double span = std::min(whole, starts_wet ? longest_wet_leg_m : longest_leg_m);
    const Vec2 ahead = unit(goal - from);
    const Cell first = cell_of(from, plot_m);

    Cell last{INT32_MAX, 0};
    for (int probe = 0; probe * probe_m < span + probe_m; ++probe) {
        const Cell cell = cell_of(from + ahead * std::min(probe * probe_m, span), plot_m);
        if (std::exchange(last, cell) == cell || (!dodges && world.land.is_open_country(cell))) {
            continue;
        }
        const Going plot = world.land.going(cell);
        if (cell != first &&
            plot.bars_way(plot.deep && (far_out || world.frost_at(from).is_frozen()))) {
            return {from + ahead * ((probe - 1) * probe_m),
                    probe > 1 ? Stride::partway : Stride::blocked};
        }
        if (probe > 1 && plot.wet && !starts_wet) {
            return {from + ahead * ((probe - 1) * probe_m), Stride::partway};
        }
        if (dodges && world.land.tread(cell).solid) {
            if (const auto course = way_round(world.land.obstacle(cell), from, goal, radius_m)) {
                return *course;
            }
        }
    }
    return span < whole ? Stretch{from + ahead * span, Stride::partway} : Stretch{goal};
}

/// The same, by way of any cave's passage or round its crag.
Stretch course_by_crag(const World& world, Vec2 from, Vec2 goal, double radius_m, bool dodges) {
    const Cave* cave = world.land.caves().near(from, longest_leg_m + 5);
    if (cave == nullptr) {
        return plot_course(world, from, goal, radius_m, dodges);
    }
    const Vec2 clear = cave->clear(goal, radius_m);
    const Vec2 way = cave->way(from, clear, radius_m);
    const Stretch course = plot_course(world, from, way, radius_m);
    return {course.end,
            course.stride == Stride::last && way != clear ? Stride::partway : course.stride,
            course.swerves || (course.end == way && way != clear)};
}

bool is_out_of_rock(const Land& land, Vec2 from, Vec2 to) {
    return std::ranges::all_of(std::array{0.2, 0.4, 0.6, 0.8, 1.0}, [&](double share) {
        const Vec2 place = from + (to - from) * share;
        return clear_of_land(land, place, on_the_ground, 0) == place;
    });
}

/// Each step round a trunk is a leg, and nothing hangs on those of a calm herd far from anyone.
bool is_minded(const World& world, EntityId creature) {
    const Animal* animal = world.animals.find(creature);
    return animal == nullptr || world.herds[animal->herd].watched ||
           !is_leisurely(world.herds[animal->herd].mood);
}

/// The same again, round or into whatever has been built on the way.
Stretch course_of(const World& world, EntityId creature, Vec2 from, Vec2 goal) {
    const double radius_m = world.species_of(creature).radius_m;
    const Stretch open = course_by_crag(world, from, goal, radius_m, is_minded(world, creature));
    // A swerve can end behind a wall, from where the way round leads back again. So there they
    // make for a point beyond the wall instead.
    const Vec2 beyond =
        open.end + unit(goal - open.end) * std::min(plot_m, distance(open.end, goal));
    const bool is_hemmed_in = open.swerves && world.people.has(creature) &&
                              distance(from, open.end) < plot_m &&
                              (is_barred(world, open.end, beyond, radius_m) ||
                               is_barred(world, beyond, open.end, radius_m));
    const std::optional<WayRound> way =
        find_way_round(world, creature, from, is_hemmed_in ? beyond : open.end, goal, is_hemmed_in);
    if (!way) {
        const bool is_past = is_hemmed_in && is_out_of_rock(world.land, from, beyond);
        return is_past ? Stretch{beyond, Stride::partway} : open;
    }
    // Rather than be stuck in a narrow place, a person steps over what is low.
    const bool is_stuck =
        distance(from, way->towards) < 0.05 && (!way->arrives || distance(open.end, goal) > 1);
    if (is_stuck && world.people.has(creature) &&
        !is_barred(world, from, open.end, radius_m, steps_over_m)) {
        return open;
    }
    const Stretch round = plot_course(world, from, way->towards, radius_m);
    if (round.end == way->towards) {
        return {round.end, way->arrives ? open.stride : Stride::partway};
    }
    return is_barred(world, from, round.end, radius_m) ? Stretch{from, Stride::blocked}
                                                       : Stretch{round.end, Stride::partway};
}

Stride lay_leg(World& world, EntityId creature, const Stretch& course, double speed_m_s) {
    Body& body = world.bodies[creature];
    const Vec2 from = on_map(body.origin);
    const Vec2 run = kept_on_continent(course.end) - from;
    const double span = length(run);
    if (span < 0.01) {
        return course.stride == Stride::last ? Stride::last : Stride::blocked;
    }
    // Whole turns, so a leg is never faster than asked.
    const Turns turns{-floor_of(-span / (speed_m_s * seconds_per_turn))};
    body.velocity = at_height(run * (1 / in_seconds(turns)), 0);
    body.facing = at_height(run * (1 / span), 0);
    body.until = world.now + turns;
    foresee_contacts(world, creature);
    return course.stride;
}

/// A straight leg over open country, for one that isn't minded. None if anything may be in the way.
std::optional<Stretch> course_in_open(const World& world, EntityId creature, Vec2 goal) {
    constexpr int looks = 5;
    const Vec2 from = world.place_of(creature);
    const bool arrives = distance(from, goal) <= longest_leg_m;
    const Vec2 end = arrives ? goal : from + unit(goal - from) * longest_leg_m;
    for (int look = 0; look <= looks; ++look) {
        if (!world.land.is_open_country(
                cell_of(from + (end - from) * (1.0 * look / looks), plot_m))) {
            return std::nullopt;
        }
    }
    if (is_barred(world, from, end, world.species_of(creature).radius_m)) {
        return std::nullopt;
    }
    return Stretch{end, arrives ? Stride::last : Stride::partway};
}

/// Each leg on the wing ends above the ground, so none need be looked for under it. Nobody sees
/// just where one that isn't minded takes off.
Vec3 wing_start(const World& world, EntityId creature) {
    const Body& body = world.bodies[creature];
    const Vec2 place = body.place(world.now);
    if (body.support == Support::wing && body.until == world.now) {
        return at_height(place, body.height_on_leg(world.now));
    }
    return body.support == Support::ground && !is_minded(world, creature)
               ? at_height(place, world.land.rough_height(place))
               : position_of(world, creature);
}

/// None if it is time to step off. An animal won't, into deep water.
std::optional<Stride> stride_on_deck(World& world, EntityId creature, Vec2 goal, double speed_m_s) {
    const Vec2 from = world.place_of(creature);
    const Vec2 edge = kept_on_deck(world, boat_under(world, creature), goal, 0.2);
    const bool shy =
        !world.people.has(creature) &&
        open_water_depth(world, from + unit(goal - from)) > world.bodies[creature].draught_m;
    if (edge == goal || shy) {
        return lay_leg(world, creature, {edge}, speed_m_s);
    }
    if (distance(from, edge) > 0.3) {
        return lay_leg(world, creature, {edge, Stride::partway}, speed_m_s);
    }
    return std::nullopt;
}

bool is_walled_in(const World& world, EntityId walker, Vec2 place) {
    constexpr double beyond_any_yard_m = 40;
    const Vec2 far = place + Vec2{beyond_any_yard_m, 0};
    const std::optional<WayRound> way = find_way_round(world, walker, place, far, far, false);
    return way && way->towards == place;
}

/// The free place, so far off, to which the way is least pinched.
std::optional<Vec2> widest_way_out(const World& world, EntityId walker, int out_m) {
    constexpr int ways = 24;
    constexpr int steps_a_metre = 4;
    const int steps = out_m * steps_a_metre;
    const Vec2 from = world.place_of(walker);
    const double radius_m = world.species_of(walker).radius_m;
    Nearest<std::optional<Vec2>> widest{1e9};
    for (int way = 0; way < ways; ++way) {
        const Vec2 step = heading(full_turn * way / ways) * (1.0 / steps_a_metre);
        double pinch_m = 0;
        for (int taken = 1; taken < steps; ++taken) {
            const Vec2 place = from + step * taken;
            pinch_m += distance(standing_room(world, place, radius_m), place);
        }
        if (const Vec2 end = from + step * steps;
            pinch_m < widest.distance_m && standing_room(world, end, radius_m) == end &&
            !roof_over(world, end) && open_water_depth(world, end) == 0 &&
            !world.land.going_at(end).steep &&
            (!world.land.going_at(from).crag || is_out_of_rock(world.land, from, end)) &&
            !is_walled_in(world, walker, end)) {
            widest.offer(end, pinch_m + (is_barred(world, from, end, 0) ? out_m : 0));
        }
    }
    return widest.found;
}

bool force_way_out(World& world, EntityId walker, int out_m, double speed_m_s) {
    const std::optional<Vec2> end = widest_way_out(world, walker, out_m);
    if (end) {
        halt(world, walker);
        lay_leg(world, walker, {*end}, speed_m_s);
    }
    return end.has_value();
}

/// Whether walls stand across three ways in four, within so far.
bool is_hemmed_in(const World& world, EntityId walker, double within_m) {
    constexpr int ways = 16;
    const Vec2 from = world.place_of(walker);
    int barred = 0;
    for (int way = 0; way < ways; ++way) {
        const Vec2 end = from + heading(full_turn * way / ways) * within_m;
        barred += is_barred(world, from, end, world.species_of(walker).radius_m) ? 1 : 0;
    }
    return 4 * barred >= 3 * ways;
}

} // namespace

Stride stride(World& world, EntityId creature, Vec2 goal, double speed_m_s) {
    Body& body = world.bodies[creature];
    if (body.support == Support::air || body.support == Support::wing) {
        return Stride::blocked;
    }
    halt(world, creature);
    if (body.support == Support::perch && world.riders.has(creature)) {
        if (const std::optional<Stride> leg = stride_on_deck(world, creature, goal, speed_m_s)) {
            return *leg;
        }
        ride(world, creature, {});
    }
    const bool is_unseen = body.support == Support::ground && !is_minded(world, creature);
    if (const auto open =
            is_unseen ? course_in_open(world, creature, kept_on_continent(goal)) : std::nullopt) {
        return lay_leg(world, creature, *open, speed_m_s * mean_going);
    }
    const Vec2 from = on_map(body.origin);
    Stretch course = course_of(world, creature, from, kept_on_continent(goal));
    // In a narrow place, a step aside may lead into the fire.
    if (world.people.has(creature) && fire_at(world, course.end)) {
        course.end = standing_room(world, course.end, world.species_of(creature).radius_m);
    }
    const bool was_perched = std::exchange(body.support, Support::ground) == Support::perch;
    if (was_perched || open_water_depth(world, course.end) > body.draught_m) {
        dip(world, creature);
    }

    return lay_leg(world, creature, course,
                   speed_m_s * (is_unseen && !world.land.going_at(from).wet
                                    ? mean_going
                                    : going_at(world, from)));
}

Stride stride_blindly(World& world, EntityId creature, Vec2 goal, double speed_m_s) {
    constexpr int looks_m = 20;
    const Terrain& terrain = world.land.terrain();
    const Vec2 from = world.place_of(creature);
    const Vec2 ahead = unit(goal - from);
    if (world.bodies[creature].support != Support::ground || is_afloat(world, creature)) {
        return Stride::blocked;
    }
    for (int metre = 0; metre < looks_m; ++metre) {
        const Vec2 next = from + ahead * (metre + 1);
        const double rise = terrain.ground(next) - terrain.ground(from + ahead * metre);
        // The ground drops to a cave's floor inside its crag, which is no cliff to leap from.
        const Cave* cave = world.land.caves().near(next, plot_m);
        if (rise > steepest_walk || is_barred(world, from, next, 0) ||
            (cave != nullptr && cave->clear(next, 0) != next)) {
            break;
        }
        if (rise < -steepest_walk && metre > 0) {
            return lay_leg(world, creature, {from + ahead * metre, Stride::partway}, speed_m_s);
        }
        if (rise < -steepest_walk) {
            launch(world, creature, at_height(ahead * speed_m_s, 0));
            return Stride::last;
        }
    }
    return Stride::blocked;
}

bool scramble_to(World& world, EntityId person, Vec2 goal) {
    if (world.bodies[person].support != Support::ground || is_afloat(world, person) ||
        open_water_depth(world, goal) > 0) {
        return false;
    }
    halt(world, person);
    const Vec2 from = world.place_of(person);
    const double radius_m = world.species_of(person).radius_m;
    Stretch course{goal, Stride::partway};
    for (const Cell cell : {cell_of(goal, plot_m), cell_of(from, plot_m)}) {
        if (world.land.tread(cell).solid) {
            course = way_round(world.land.obstacle(cell), from, goal, radius_m).value_or(course);
        }
    }
    lay_leg(world, person, course, climbs_m_s);
    return world.bodies[person].until > world.now;
}

bool squeeze_out(World& world, EntityId person) {
    const Vec2 from = world.place_of(person);
    if (world.bodies[person].support != Support::ground) {
        return false;
    }
    const bool walled_in = is_walled_in(world, person, from);
    if (!walled_in && !roof_over(world, from) &&
        standing_room(world, from, 2 * world.species_of(person).radius_m) == from) {
        return false;
    }
    for (int out_m = 3; out_m <= (walled_in ? 9 : 3); out_m += 3) {
        if (force_way_out(world, person, out_m, climbs_m_s)) {
            return true;
        }
    }
    return false;
}

bool barge_out(World& world, EntityId animal) {
    constexpr int out_m = 12;
    return world.bodies[animal].support == Support::ground &&
           is_hemmed_in(world, animal, 2 * out_m) &&
           force_way_out(world, animal, out_m, world.species_of(animal).run_m_s);
}

Stride stride_on_wing(World& world, EntityId creature, Vec2 goal, double speed_m_s,
                      double altitude_m) {
    const double longest_m = is_minded(world, creature) ? 30 : longest_leg_m;
    constexpr double cruises_m = 18;
    constexpr double climb = 0.6;
    Body& body = world.bodies[creature];
    if (body.support == Support::air) {
        return Stride::blocked;
    }
    const Vec3 from = wing_start(world, creature);
    halt(world, creature);
    ride(world, creature, {});
    const Vec2 run = kept_on_continent(goal) - on_map(from);
    if (length(run) < 0.05) {
        if (altitude_m == 0) {
            put_at(world, creature, at_height(on_map(from), -1e4));
        }
        return Stride::last;
    }
    const Vec2 end =
        length(run) > longest_m ? on_map(from) + unit(run) * longest_m : on_map(from) + run;
    const Relief below = world.land.terrain().relief(end);
    const double floor = below.ground_or_water();
    const double wanted =
        floor + std::max(altitude_m, std::min(cruises_m, climb * distance(end, goal)));
    const double height = std::max(floor, std::min(wanted, from.y + climb * longest_m));
    body.origin = from;
    body.support = Support::wing;
    lay_leg(world, creature, {end}, speed_m_s);
    body.velocity.y = (height - from.y) / in_seconds(body.until - world.now);
    return Stride::partway;
}

Stride stride_in_water(World& world, EntityId creature, Vec2 goal, double speed_m_s) {
    Body& body = world.bodies[creature];
    const Vec2 from = body.place(world.now);
    const double least_m = 0.5 * body.draught_m;
    // A sounding is remembered, and no bed is so steep as to be far out within its square metre.
    const auto is_deeper = [&](Vec2 place, double depth_m) {
        return world.land.sounding(place) > depth_m + 0.25 ||
               world.land.water_depth(place) > depth_m;
    };
    if (body.support == Support::air || world.riders.has(creature) || !is_deeper(from, 0)) {
        return Stride::blocked;
    }
    halt(world, creature);
    body.support = Support::water;
    const bool last = distance(from, goal) <= 2 * longest_wet_leg_m;
    const Vec2 end = last ? goal : from + unit(goal - from) * (2 * longest_wet_leg_m);
    for (const double share : {1.0, 0.5, 0.2}) {
        if (const Vec2 place = from + (end - from) * share; is_deeper(place, least_m)) {
            return lay_leg(world, creature,
                           {place, last || share < 1 ? Stride::last : Stride::partway}, speed_m_s);
        }
    }
    return Stride::blocked;
}

} // namespace ochre
