#include "sim/physics/stepping.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"

namespace ochre {
namespace {

constexpr double step_up_m = 0.35;

Vec2 wished_velocity(const World& world, EntityId id, const Steering& steering) {
    const Vec2 forward = world.bodies[id].forward();
    const Vec2 wish = forward * steering.axis(Control::forward, Control::back) +
                      right_of(forward) * steering.axis(Control::right, Control::left);
    if (wish == Vec2{}) {
        return {};
    }
    const Person& person = world.people[id];
    const Species& species = world.species_of(id);
    double speed = species.walk_m_s;
    if (person.sneaking || person.blocking) {
        speed = species.sneak_m_s;
    } else if (steering.wants(Control::sprint) && person.needs[Need::rest] > 0) {
        speed = person.distress[Need::rest] == Distress::none && person.physique.stamina > 0
                    ? species.run_m_s
                    : species.trot_m_s;
    }
    return unit(wish) * walking_pace(world, id) *
           (world.riders.has(id) ? speed : speed * going_at(world, world.place_of(id)));
}

/// Lays a leg of one turn. It slides round solids, stops at a slope that is too steep, and leaves
/// the ground at an edge.
void step(World& world, EntityId id, Vec2 velocity) {
    const Land& land = world.land;
    const Vec3 from = position_of(world, id);
    const Vec2 wished = on_map(from) + velocity * seconds_per_turn;
    const Vec2 to = kept_on_continent(
        clear_of_solids(land, wished, from.y + step_up_m, world.species_of(id).radius_m));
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
    if (in_water) {
        dip(world, id);
    }
}

/// False, and nothing done, unless the way ahead is too steep to walk.
bool climb(World& world, EntityId id, Vec2 way) {
    constexpr double climbs_m_s = 0.35;
    const Terrain& terrain = world.land.terrain();
    const Vec2 from = world.place_of(id);
    const double rise =
        std::max(dot(terrain.slope(from), way), dot(terrain.slope(from + way * 0.15), way));
    Body& body = world.bodies[id];
    if (rise <= steepest_walk || body.support != Support::ground || is_afloat(world, id)) {
        return false;
    }
    const bool slick = world.people[id].wetness > 0.3 || world.frost_at(from).snow_m > 0.02;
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

/// A quick leap the way that they are moving, or backward. It tires.
void dodge(World& world, EntityId id, const Steering& steering) {
    constexpr double leaps_m_s = 5.5;
    constexpr double rises_m_s = 1.8;
    const Vec2 wish = wished_velocity(world, id, steering);
    world.people[id].physique.stamina -= world.balance.body.dodge_stamina;
    launch(world, id,
           at_height((wish != Vec2{} ? unit(wish) : world.bodies[id].forward() * -1) * leaps_m_s,
                     rises_m_s));
}

} // namespace

void walk_and_jump(World& world, EntityId id, const Steering& steering) {
    if (world.bodies[id].support == Support::air) {
        return;
    }
    if (steering.pressed[Control::dodge] && !is_afloat(world, id) &&
        world.people[id].physique.stamina >= world.balance.body.dodge_stamina) {
        dodge(world, id, steering);
        return;
    }
    if (steering.wants_to_move()) {
        halt(world, id);
        const Vec2 velocity = wished_velocity(world, id, steering);
        if (steering.wants(Control::jump) && velocity != Vec2{} &&
            climb(world, id, unit(velocity))) {
            return;
        }
        step(world, id, velocity);
    }
    const Body& body = world.bodies[id];
    if (steering.wants(Control::jump) && body.support != Support::air && !is_afloat(world, id)) {
        const double up = std::sqrt(2 * gravity * world.species_of(id).jump_m);
        launch(world, id, at_height(on_map(body.motion(world.now + one_turn)), up));
    }
}

void spend_stamina(World& world, EntityId id, bool sprinting) {
    const double each_turn = full_need * seconds_per_turn / world.species_of(id).stamina_s;
    double& stamina = world.people[id].physique.stamina;
    stamina = std::clamp(
        stamina + (sprinting ? -each_turn : world.balance.body.stamina_returns * each_turn), 0.0,
        full_need);
}

} // namespace ochre
