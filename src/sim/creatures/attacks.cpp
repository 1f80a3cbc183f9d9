#include "sim/creatures/attacks.hpp"

#include "sim/bodies/motion.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/people/inventory.hpp"
#include "sim/things/things.hpp"

namespace ochre {
namespace {

/// A blow lands within 60 degrees of straight ahead.
constexpr double widest_swing = 0.5;
/// Of a throw, as a share of the distance.
constexpr double scatter = 0.028;

ItemId weapon_of(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    return person != nullptr ? best_weapon(world.content, *person) : ItemId{};
}

const Blow& blow_with(const World& world, EntityId id, ItemId weapon) {
    return weapon ? world.content[weapon].blow : world.species_of(id).blow;
}

void start(World& world, EntityId id, ItemId weapon, bool thrown) {
    Creature& creature = world.creatures[id];
    if (creature.attack || creature.is_surprised(world.now)) {
        return;
    }
    creature.attack = Attack{world.now, weapon, thrown};
    world.wake(Duty::strike, id, world.now + attack_resolves_after);
    world.raise({.kind = EventKind::attack_started, .subject = id});
}

/// The nearest creature of another species that is in reach and in front.
EntityId victim_of(const World& world, EntityId striker, const Blow& blow) {
    const Vec2 from = world.place_of(striker);
    const Vec2 forward = world.bodies[striker].forward();
    const SpeciesId own = world.creatures[striker].species;
    Nearest<EntityId> nearest{1e9};
    for (const auto& [id, creature] : world.creatures) {
        if (creature.species == own || !creature.alive() ||
            !is_in_reach(world, striker, id, blow)) {
            continue;
        }
        const Vec2 offset = world.place_of(id) - from;
        const double apart = length(offset);
        if (apart < world.content[creature.species].radius_m ||
            dot(offset, forward) >= widest_swing * apart) {
            nearest.offer(id, apart);
        }
    }
    return nearest.found;
}

void let_fly(World& world, EntityId person, ItemId item) {
    if (!take(world.people[person], {item, 1})) {
        return;
    }
    const Vec3 aim = world.bodies[person].facing;
    const Vec2 miss = world.dice(person, "throw").within(scatter);
    const Vec3 sideways = at_height(right_of(world.bodies[person].forward()), 0);
    const Vec3 flight = unit(aim + sideways * miss.x + Vec3{0, miss.z, 0});
    const EntityId missile = add_loose(world, {item, 1}, eye_of(world, person));
    world.loose[missile].thrower = person;
    launch(world, missile, flight * world.content[item].throw_speed_m_s);
}

void resolve(World& world, EntityId id, Attack attack) {
    const bool able = !world.creatures[id].is_surprised(world.now);
    const Blow& blow = blow_with(world, id, attack.weapon);
    const EntityId victim = able && !attack.thrown ? victim_of(world, id, blow) : EntityId{};
    world.wake(Duty::strike, id, attack.started + attack_ends_after);
    world.raise({.kind = EventKind::attack_resolved, .subject = id, .other = victim});
    if (victim) {
        hurt(world, victim, blow.damage, Cause::wounds, id);
    } else if (able && attack.thrown) {
        let_fly(world, id, attack.weapon);
    }
}

} // namespace

const Blow& blow_of(const World& world, EntityId id) {
    return blow_with(world, id, weapon_of(world, id));
}

bool is_in_reach(const World& world, EntityId striker, EntityId target, const Blow& blow) {
    const double apart = distance(world.place_of(striker), world.place_of(target));
    if (apart > blow.reach_m + world.species_of(target).radius_m) {
        return false;
    }
    const Cylinder own = shape_of(world, striker);
    const Cylinder other = shape_of(world, target);
    const double slack = blow.reach_m / 2;
    return other.base.y < own.base.y + own.height + slack &&
           own.base.y < other.base.y + other.height + slack;
}

void start_strike(World& world, EntityId id) {
    start(world, id, weapon_of(world, id), false);
}

void start_throw(World& world, EntityId person) {
    if (const ItemId missile = best_missile(world.content, world.people[person])) {
        start(world, person, missile, true);
    }
}

Vec3 aim_at(const World& world, EntityId person, EntityId target, double speed_m_s) {
    const Cylinder shape = shape_of(world, target);
    const Vec3 offset = shape.base + Vec3{0, 0.55 * shape.height, 0} - eye_of(world, person);
    const double run = std::max(0.1, length(on_map(offset)));
    const double squared = speed_m_s * speed_m_s;
    // The lower of the two arcs; out of range, the longest throw.
    const double slack =
        squared * squared - gravity * (gravity * run * run + 2 * offset.y * squared);
    const double rise = slack > 0 ? (squared - std::sqrt(slack)) / (gravity * run) : 1;
    return unit(at_height(unit(on_map(offset)), rise));
}

void resolve_attacks(World& world) {
    world.agenda.serve(Duty::strike, world.now, [&](EntityId id) {
        std::optional<Attack>& attack = world.creatures[id].attack;
        if (attack && world.now < attack->started + attack_ends_after) {
            resolve(world, id, *attack);
        } else {
            attack.reset();
            world.raise({.kind = EventKind::attack_ended, .subject = id});
        }
    });
}

} // namespace ochre
