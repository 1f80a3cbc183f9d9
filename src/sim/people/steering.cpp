#include "sim/people/steering.hpp"

#include "sim/actions/activity.hpp"
#include "sim/animals/ranges.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/creatures/attacks.hpp"
#include "sim/people/skills.hpp"
#include "sim/physique/effort.hpp"

namespace ochre {
namespace {

constexpr double step_up_m = 0.35;
constexpr double dodge_stamina = 15;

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
    floor = floor.craft ? floor : floor_under(world, id, at_height(to, from.y + step_up_m));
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
    ride(world, id, floor.craft);
    if (in_water) {
        dip(world, id);
    }
}

/// False, and nothing done, unless the way ahead is too steep to walk.
bool climb(World& world, EntityId id, Vec2 way) {
    constexpr double climbs_m_s = 0.35;
    constexpr double slips_per_m = 0.01;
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
    practise(world, id, Knack::climbing, 0.005 * climbs_m_s * seconds_per_turn);
    if (world.dice(id, "grip")
            .chance((slick ? 4 : 1) * mix(1.2, 0.2, skill / 100) * slips_per_m * climbs_m_s *
                    seconds_per_turn)) {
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
    world.people[id].physique.stamina -= dodge_stamina;
    launch(world, id,
           at_height((wish != Vec2{} ? unit(wish) : world.bodies[id].forward() * -1) * leaps_m_s,
                     rises_m_s));
}

void walk_and_jump(World& world, EntityId id, const Steering& steering) {
    if (world.bodies[id].support == Support::air) {
        return;
    }
    if (steering.pressed[Control::dodge] && !is_afloat(world, id) &&
        world.people[id].physique.stamina >= dodge_stamina) {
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

void process_input(World& world, EntityId id, const Steering& steering) {
    world.people[id].sneaking = steering.wants(Control::sneak);
    world.people[id].blocking = steering.wants(Control::block) && !world.creatures[id].attack;
    spend_stamina(world, id,
                  steering.wants(Control::sprint) && steering.wants_to_move() &&
                      !steering.wants(Control::sneak));
    // A step taken now is seen on the next turn, so it may begin on the last turn of a surprise.
    if (!world.creatures[id].is_surprised(world.now + one_turn)) {
        walk_and_jump(world, id, steering);
    }
    if (world.people[id].blocking) {
        return;
    }
    if (steering.wants(Control::attack)) {
        start_strike(world, id);
    }
    if (steering.wants(Control::hurl)) {
        start_throw(world, id);
    }
}

} // namespace

void play_turn(World& world) {
    const EntityId id = world.player.body;
    Steering& steering = world.player.steering;
    if (const auto& activity = world.people[id].activity) {
        // Others' handlers run once the clock has moved on; this is the same pass of the loop.
        if (activity->due <= world.now + one_turn) {
            continue_action(world, id);
        }
    } else if (world.is_alive(id)) {
        process_input(world, id, steering);
    }
    steering.pressed = {};
    // A runner would otherwise be past the small animals before the minute's survey.
    if (world.now % one_second == Turns{} && world.is_alive(id)) {
        survey_round(world, id);
    }
}

} // namespace ochre
