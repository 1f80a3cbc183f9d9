#include "sim/physics/contacts.hpp"

#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/way_round.hpp"

namespace ochre {
namespace {

/// Anything lighter scurries out from underfoot.
constexpr double bumps_from_kg = 15;
/// Bodies may overlap by this much.
constexpr double give_m = 0.05;
/// Animals are parted from each other only as near as this to someone.
constexpr double jostles_within_m = 60;

bool can_be_bumped(const World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    return world.content[creature.species].mass_kg >= bumps_from_kg && creature.alive() &&
           world.bodies[id].support == Support::ground;
}

double girth_m(const World& world, EntityId id) {
    return world.species_of(id).radius_m * size_of(world, id);
}

/// The first turn on which the two legs bring the bodies within `touch_m`, or `never`.
Turns first_meeting(const Body& one, const Body& other, Turns now, double touch_m) {
    Turns from = now;
    for (const Turns end : {std::min(one.until, other.until), std::max(one.until, other.until)}) {
        const Turns until = std::max(from, end);
        const Vec2 offset = one.place(from) - other.place(from);
        if (dot(offset, offset) < touch_m * touch_m) {
            return from;
        }
        if (const auto share = Capsule{{}, {}, touch_m}.first_touch(
                offset, one.place(until) - other.place(until))) {
            return from + span_of(*share, until - from) + one_turn;
        }
        from = until;
    }
    return never;
}

void expect_touch(World& world, EntityId id, Turns turn) {
    if (std::max(turn, world.now + one_turn) < world.agenda[Duty::touch].turn_of(id)) {
        world.wake(Duty::touch, id, turn);
    }
}

/// A walker goes on from there to the end of their leg.
void shift(World& world, EntityId id, Vec2 place) {
    Body& body = world.bodies[id];
    const Vec2 end = body.place(never);
    const double left_s = in_seconds(body.until - world.now);
    const double speed_m_s = length(body.velocity);
    body.origin = at_height(kept_on_continent(place), body.origin.y);
    body.since = world.now;
    world.moved(id, body);
    if (left_s > 0 && !is_barred(world, place, end, 0)) {
        body.velocity = at_height(
            unit(end - place) * std::min(distance(place, end) / left_s, 1.1 * speed_m_s), 0);
    } else {
        body.until = world.now;
        body.velocity = left_s > 0 ? Vec3{} : body.velocity;
    }
    if (world.land.going_at(place).wet) {
        world.wake(Duty::drift, id, world.now);
    }
}

/// Never through a wall, or into a fire.
void push(World& world, EntityId id, Vec2 by) {
    const Vec2 from = world.place_of(id);
    const Vec2 to = slide_to(world, from, from + by, on_the_ground, world.species_of(id).radius_m);
    if (!fire_at(world, to)) {
        shift(world, id, to);
    }
}

/// One who lies or sits at their work is hard to move.
double heft_kg(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    return mass_of(world, id) *
           (person != nullptr && person->activity && !person->activity->approaching ? 10 : 1);
}

void part(World& world, EntityId one, EntityId other) {
    const Vec2 offset = world.place_of(one) - world.place_of(other);
    const double overlap_m = girth_m(world, one) + girth_m(world, other) - length(offset);
    if (overlap_m <= give_m) {
        return;
    }
    // Those who meet head on step aside, each to their right.
    Vec2 away = unit(offset);
    const Vec2 closing =
        on_map(world.bodies[one].motion(world.now) - world.bodies[other].motion(world.now));
    if (dot(closing, away) < 0) {
        const Vec2 right = right_of(unit(closing));
        away = unit(away + right * (dot(right, away) < 0 ? -0.7 : 0.7));
    }
    const double share = heft_kg(world, other) / (heft_kg(world, one) + heft_kg(world, other));
    push(world, one, away * (overlap_m * share));
    push(world, other, away * (overlap_m * (share - 1)));
}

void feel_contacts(World& world, EntityId id) {
    const Vec2 place = world.place_of(id);
    if (const EntityId fire = fire_at(world, place);
        fire && world.people.has(id) && world.is_alive(id) &&
        position_of(world, id).y < world.bodies[fire].origin.y + 0.3) {
        expect_touch(world, id, world.now);
        world.report(id, fact::Scorched{});
        if (!world.is_steered(id) && world.bodies[id].support == Support::ground) {
            shift(world, id, standing_room(world, place, world.species_of(id).radius_m));
        }
    }
    if (!can_be_bumped(world, id)) {
        return;
    }
    std::vector<EntityId> others;
    for (const Layer layer : {Layer::people, Layer::animals}) {
        each_near(world, layer, place, 2 * world.widest_creature_m,
                  [&](EntityId other, double apart) {
                      if (other != id && can_be_bumped(world, other) &&
                          apart < 2 * girth_m(world, id) + girth_m(world, other)) {
                          others.push_back(other);
                      }
                  });
    }
    for (const EntityId other : others) {
        part(world, id, other);
    }
    // Two who are wedged together are left so until one of them moves.
    if (distance(world.place_of(id), place) > 0.001 || world.bodies[id].until > world.now ||
        std::ranges::all_of(others, [&](EntityId other) {
            return world.bodies[other].until > world.now ||
                   distance(place, world.place_of(other)) >=
                       girth_m(world, id) + girth_m(world, other) - give_m;
        })) {
        foresee_contacts(world, id);
    }
}

} // namespace

void foresee_contacts(World& world, EntityId creature) {
    const Animal* animal = world.animals.find(creature);
    if ((animal != nullptr && !world.herds[animal->herd].watched) ||
        !can_be_bumped(world, creature)) {
        return;
    }
    const Body& body = world.bodies[creature];
    const Vec2 from = body.place(world.now);
    const Vec2 end = body.place(never);
    const double own_m = girth_m(world, creature) - give_m;
    const MapBox bounds(Capsule{from, end, own_m + world.widest_creature_m});
    const auto foresee = [&](EntityId other) {
        const Body& its = world.bodies[other];
        if (bounds.meets(MapBox(Capsule{its.place(world.now), its.place(never)})) &&
            other != creature && can_be_bumped(world, other)) {
            expect_touch(world, animal != nullptr && world.people.has(other) ? other : creature,
                         first_meeting(body, its, world.now, own_m + girth_m(world, other)));
        }
        return false;
    };
    const double reach_m = distance(from, end) / 2 + 2 * world.widest_creature_m;
    world.grid.search(Layer::people, (from + end) * 0.5, reach_m, foresee);
    if (animal == nullptr || is_anyone_near(world, from, jostles_within_m)) {
        world.grid.search(Layer::animals, (from + end) * 0.5, reach_m, foresee);
    }
    if (animal == nullptr) {
        expect_touch(world, creature, fire_at(world, end) ? body.until : never);
    }
}

void make_way_for(World& world, EntityId structure) {
    const Vec2 site = world.place_of(structure);
    std::vector<EntityId> near;
    for (const Layer layer : {Layer::people, Layer::animals}) {
        each_near(world, layer, site, world.widest_structure_m + world.widest_creature_m,
                  [&](EntityId id, double /*apart*/) {
                      if (world.is_alive(id) && world.bodies[id].support == Support::ground) {
                          near.push_back(id);
                      }
                  });
    }
    for (const EntityId id : near) {
        const Vec2 place = world.place_of(id);
        const Vec2 clear = standing_room(world, place, world.species_of(id).radius_m);
        if (clear != place || is_barred(world, place, world.bodies[id].place(never), 0)) {
            shift(world, id, clear);
        }
    }
}

void resolve_contacts(World& world) {
    world.agenda.serve(Duty::touch, world.now, [&](EntityId id) { feel_contacts(world, id); });
}

} // namespace ochre
