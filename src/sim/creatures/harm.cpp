#include "sim/creatures/harm.hpp"

#include "sim/actions/activity.hpp"
#include "sim/animals/herds.hpp"
#include "sim/animals/senses.hpp"
#include "sim/animals/taming.hpp"
#include "sim/band/fights.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/creatures/carcasses.hpp"
#include "sim/creatures/wounds.hpp"
#include "sim/lives/chronicle.hpp"
#include "sim/lives/lives.hpp"
#include "sim/people/alarm.hpp"
#include "sim/planning/tasks.hpp"
#include "sim/strangers/dealings.hpp"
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

double full_health(const World& world, EntityId creature) {
    const double size = world.people.has(creature) ? 1 : size_of(world, creature);
    return world.species_of(creature).health * size * size;
}

void hurt(World& world, EntityId victim, double damage, Cause cause, EntityId culprit, Hit hit) {
    const Animal* animal = world.animals.find(victim);
    const EntityId herd = animal != nullptr ? animal->herd : EntityId{};
    Creature& creature = world.creatures[victim];
    const double lost = std::min(creature.health, damage);
    creature.hurt_at = world.now;
    world.raise({.kind = EventKind::hurt,
                 .subject = victim,
                 .other = culprit,
                 .cause = cause,
                 .amount = lost,
                 .hit = hit});
    if (!herd) {
        note_hurt(world, victim, culprit, lost);
        take_offence(world, victim, culprit);
        interrupt(world, victim, Cause::damage, culprit);
    }
    if (lost < creature.health) {
        creature.health -= lost;
    } else {
        die(world, victim, cause, culprit);
    }
    if (world.herds.has(herd) && world.creatures.has(culprit)) {
        answer_attack(world, herd, victim, culprit);
    }
    if (herd && world.people.has(culprit)) {
        set_on(world, culprit, victim);
    }
}

void bring_down(World& world, EntityId id) {
    halt(world, id);
    if (world.bodies[id].support == Support::wing) {
        launch(world, id, {});
    }
}

void die(World& world, EntityId id, Cause cause, EntityId culprit) {
    Creature& creature = world.creatures[id];
    creature.health = 0;
    creature.attack.reset();
    creature.bleeding = 0;
    bring_down(world, id);
    if (id == world.player.body) {
        end_journey(world);
        pause_tasks(world);
    }
    if (world.is_member(culprit)) {
        note_kill(world, culprit, creature.species);
        record_kill(world, culprit, world.species_of(id));
    }
    if (world.people.has(id)) {
        stop_action(world, id);
        mourn(world, id, cause);
    } else {
        const double size = size_of(world, id);
        shed_missiles(world, id);
        world.ledger.debit(world.creatures[id].species);
        leave_herd(world, id);
        make_carcass(world, id, size);
    }
    for (const Duty duty :
         {Duty::think, Duty::move, Duty::strike, Duty::recover, Duty::struggle, Duty::bleed}) {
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
    bring_down(world, id);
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
        if (creature.health < species.health && creature.bleeding == 0) {
            creature.health = std::min(full_health(world, row.id),
                                       creature.health + species.health / species.heals_in_h);
        }
    }
}

} // namespace ochre
