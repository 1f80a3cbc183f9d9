#include "sim/creatures/harm.hpp"

#include "sim/actions/activity.hpp"
#include "sim/animals/herds.hpp"
#include "sim/animals/senses.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/alarm.hpp"
#include "sim/travel/travel.hpp"

namespace ochre {

EntityId add_creature(World& world, SpeciesId species, Vec2 place) {
    const Species& kind = world.content[species];
    const EntityId id = world.entities.create();
    world.bodies.add(id, {.origin = at_height(place, 0),
                          .since = world.now,
                          .until = world.now,
                          .draught_m = std::min(deepest_wade_m, 0.72 * kind.height_m)});
    world.creatures.add(id, {.species = species, .health = kind.health});
    return id;
}

void hurt(World& world, EntityId victim, double damage, Cause cause, EntityId culprit) {
    const Animal* animal = world.animals.find(victim);
    const EntityId herd = animal != nullptr ? animal->herd : EntityId{};
    const bool unaware = herd && cause == Cause::wounds && world.herds[herd].is_calm();

    Creature& creature = world.creatures[victim];
    const double lost = std::min(creature.health, unaware ? 2 * damage : damage);
    world.raise({.kind = EventKind::hurt,
                 .subject = victim,
                 .other = culprit,
                 .cause = cause,
                 .amount = lost});
    if (!herd) {
        interrupt(world, victim, Cause::damage, culprit);
    }
    if (lost < creature.health) {
        creature.health -= lost;
    } else {
        die(world, victim, cause, culprit);
    }
    if (unaware) {
        surprise(world, victim);
    }
    if (world.herds.has(herd) && world.bodies.has(culprit)) {
        answer_attack(world, herd, victim, culprit);
    }
}

void die(World& world, EntityId id, Cause cause, EntityId culprit) {
    Creature& creature = world.creatures[id];
    creature.health = 0;
    creature.attack.reset();
    halt(world, id);
    if (id == world.player.body) {
        end_journey(world);
    }
    if (world.people.has(id)) {
        stop_action(world, id);
    } else {
        const Species& species = world.content[creature.species];
        leave_herd(world, id);
        world.carcasses.add(id, {.portions = species.portions,
                                 .rots_at = world.now + span_of(species.rots_in_h, one_hour)});
    }
    for (const Duty duty : {Duty::think, Duty::move, Duty::strike, Duty::recover}) {
        world.agenda.cancel(duty, id);
    }
    world.raise({.kind = EventKind::died, .subject = id, .other = culprit, .cause = cause});
}

void surprise(World& world, EntityId id) {
    Creature& creature = world.creatures[id];
    if (!creature.alive() || world.agenda[Duty::recover].turn_of(id) != never) {
        return;
    }
    creature.free_at = world.now + surprise_ends_after;
    halt(world, id);
    if (world.people.has(id)) {
        stop_action(world, id);
    } else {
        world.wake(Duty::move, id, creature.free_at);
    }
    world.wake(Duty::recover, id, creature.free_at);
    world.raise({.kind = EventKind::surprised, .subject = id});
}

void end_surprises(World& world) {
    world.agenda.serve(Duty::recover, world.now, [&](EntityId id) {
        world.raise({.kind = EventKind::surprise_ended, .subject = id});
    });
}

void heal_animals(World& world) {
    for (const auto& row : world.animals) {
        Creature& creature = world.creatures[row.id];
        const Species& species = world.content[creature.species];
        creature.health =
            std::min(species.health, creature.health + species.health / species.heals_in_h);
    }
}

} // namespace ochre
