#include "sim/physics/mover.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/aim.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/solids.hpp"

namespace ochre {
namespace {

constexpr double step_up_m = 0.35;

/// Lays a leg of one turn. It slides round solids, stops at a slope that is too steep, and leaves
/// the ground at an edge.
void step(World& world, EntityId id, Vec2 velocity) {
    const Land& land = world.land;
    const Vec3 from = position_of(world, id);
    const Vec2 wished = on_map(from) + velocity * seconds_per_turn;
    const Vec2 to = kept_on_continent(
        slide_to(world, on_map(from), wished, from.y + step_up_m, world.species_of(id).radius_m));
    const double slope_limit = steepest_walk * distance(on_map(from), to) + 0.01;

    Body& body = world.bodies[id];
    const double ground = footing(world, body, to);
    const double level = land.terrain().water_level(to);
    const bool in_water = from.y < level;
    // From the surface, a swimmer can haul themselves onto a deck.
    const double top_m = (in_water && body.dive_m == 0 ? level : from.y) + step_up_m;
    Floor floor = floor_under(world, id, at_height(to, top_m + 0.2));
    floor = floor.boat ? floor : floor_under(world, id, at_height(to, from.y + step_up_m));
    if (ground - from.y > slope_limit && !in_water) {
        return;
    }
    const Vec2 deflected = (to - on_map(from)) * (1 / seconds_per_turn);
    const Vec3 motion = at_height(to == wished ? velocity : deflected, 0);
    if (from.y - floor.height > 1.3 * slope_limit) {
        launch(world, id, motion);
        return;
    }
    body.origin = at_height(on_map(from), floor.height);
    body.velocity = motion;
    body.since = world.now;
    body.until = world.now + one_turn;
    body.support = floor.support;
    ride(world, id, floor.boat);
    foresee_contacts(world, id);
    if (in_water) {
        dip(world, id);
    }
}

/// For how many turns they could sprint.
Turns wind_of(const World& world, EntityId id) {
    return world.people[id].distress[Need::rest] == Distress::none
               ? span_of(stamina_of(world, id) / stamina_each_turn(world, id), one_turn)
               : Turns{};
}

/// On level, open ground. One who is winded or weary can only trot.
double speed_of(const World& world, EntityId id, Gait gait) {
    const Person& person = world.people[id];
    const Species& species = world.species_of(id);
    const Attack* aim = aiming(world, id);
    const bool is_drawn = aim != nullptr && aim->drawn > Turns{};
    double speed = species.walk_m_s;
    if (gait == Gait::sneak || person.blocking || is_drawn) {
        speed = species.sneak_m_s;
    } else if (gait == Gait::sprint && person.needs[Need::rest] > 0) {
        speed = wind_of(world, id) > Turns{} ? species.run_m_s : species.trot_m_s;
    }
    return speed * walking_pace(world, id);
}

bool can_spring(const World& world, EntityId id) {
    return world.bodies[id].support != Support::air && !is_afloat(world, id) &&
           !burden_of(world, id).trails;
}

void sprint_until(World& world, EntityId id, Turns end) {
    const bool begins = !is_sprinting(world, world.people[id]);
    set_stamina(world, id, stamina_of(world, id));
    world.people[id].physique.sprints_until = end;
    if (begins) {
        world.report(id, fact::Sprinted{});
    }
}

double pace_of(const Species& steed, Gait gait) {
    return gait == Gait::sprint ? std::max(steed.tame.ride_m_s, steed.trot_m_s)
                                : steed.tame.ride_m_s;
}

} // namespace

Stride move_person(World& world, EntityId id, const Intent& intent) {
    Body& body = world.bodies[id];
    const Burden burden = burden_of(world, id);
    if (burden.spare_kg < 0) {
        halt(world, id);
        return Stride::blocked;
    }
    const Gait gait = burden.trails && intent.gait == Gait::sprint ? Gait::walk : intent.gait;
    const std::optional<Mount>& mount = world.people[id].mount;
    const double speed =
        mount ? pace_of(world.content[mount->species], gait) : speed_of(world, id, gait);
    Stride leg = Stride::partway;
    world.people[id].sneaking = intent.gait == Gait::sneak;
    if (intent.whole_way) {
        leg = stride(world, id, world.place_of(id) + intent.way, speed);
    } else if (body.support != Support::air) {
        halt(world, id);
        step(world, id,
             unit(intent.way) *
                 (world.riders.has(id) ? speed : speed * going_at(world, world.place_of(id))));
    }
    if (gait == Gait::sprint && !mount && leg != Stride::blocked) {
        if (const Turns wind = wind_of(world, id);
            wind > Turns{} && body.until > world.now + wind) {
            body.until = world.now + wind;
            leg = Stride::partway;
        }
        sprint_until(world, id, std::max(body.until, world.now + one_turn));
    }
    return leg;
}

bool climb(World& world, EntityId id, Vec2 way) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 from = world.place_of(id);
    const double rise =
        std::max(dot(terrain.slope(from), way), dot(terrain.slope(from + way * 0.15), way));
    Body& body = world.bodies[id];
    if (rise <= steepest_walk || body.support != Support::ground || !can_spring(world, id)) {
        return false;
    }
    halt(world, id);
    const bool slick = world.people[id].wetness > 0.3 || world.frost_at(from).has_snow();
    const double skill = level_of(world.content, world.people[id], Knack::climbing);
    world.report(id, fact::Climbed{climbs_m_s * seconds_per_turn});
    if (world.dice(id, "grip")
            .chance((slick ? 4 : 1) * mix(1.2, 0.2, skill / 100) *
                    world.balance.skills.slips_per_m * climbs_m_s * seconds_per_turn)) {
        launch(world, id, at_height(way * -1.5, 0));
    } else if (is_on_continent(at_height(from + way, 0))) {
        body.velocity = at_height(way * (climbs_m_s / std::sqrt(1 + rise * rise)), 0);
        body.until = world.now + one_turn;
    }
    return true;
}

bool dodge(World& world, EntityId id, Vec2 way) {
    constexpr double leaps_m_s = 5.5;
    constexpr double rises_m_s = 1.8;
    const double left = stamina_of(world, id) - world.balance.body.dodge_stamina;
    if (left < 0 || !can_spring(world, id)) {
        return false;
    }
    set_stamina(world, id, left);
    launch(world, id, at_height(way * leaps_m_s, rises_m_s));
    return true;
}

bool jump(World& world, EntityId id) {
    const Body& body = world.bodies[id];
    if (!can_spring(world, id)) {
        return false;
    }
    const double up = std::sqrt(2 * gravity * world.species_of(id).jump_m);
    launch(world, id, at_height(on_map(body.motion(world.now + one_turn)), up));
    return true;
}

void set_stamina(World& world, EntityId id, double stamina) {
    Physique& physique = world.people[id].physique;
    physique.stamina = stamina;
    physique.stamina_at = world.now;
}

} // namespace ochre
