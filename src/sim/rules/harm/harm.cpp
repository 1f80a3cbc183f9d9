#include "sim/rules/harm/harm.hpp"

#include "sim/physics/motion.hpp"
#include "sim/queries/shapes.hpp"

namespace ochre {

void hurt(World& world, EntityId victim, double damage, Cause cause, EntityId culprit, Hit hit) {
    const Animal* animal = world.animals.find(victim);
    const EntityId herd = animal != nullptr ? animal->herd : EntityId{};
    Creature& creature = world.creatures[victim];
    const double lost = std::min(creature.health, damage);
    creature.hurt_at = world.now;
    world.report(victim, event::Hurt{culprit, cause, lost, hit});
    if (lost < creature.health) {
        creature.health -= lost;
    } else {
        die(world, victim, cause, culprit);
    }
    if (world.herds.has(herd) && world.creatures.has(culprit)) {
        world.report(herd, fact::Attacked{victim, culprit});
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
    world.report(id, event::Died{culprit, cause});
    for (const Duty duty : {Duty::think, Duty::move, Duty::strike, Duty::recover, Duty::struggle,
                            Duty::bleed, Duty::touch}) {
        world.agenda.cancel(duty, id);
    }
}

void surprise(World& world, EntityId id) {
    Creature& creature = world.creatures[id];
    if (!creature.alive() || world.agenda[Duty::recover].turn_of(id) != never) {
        return;
    }
    creature.free_at = world.now + surprise_ends_after;
    bring_down(world, id);
    if (world.animals.has(id)) {
        world.wake(Duty::move, id, creature.free_at);
    }
    world.wake(Duty::recover, id, creature.free_at);
    world.report(id, event::Surprised{});
}

void end_surprises(World& world) {
    world.agenda.serve(Duty::recover, world.now,
                       [&](EntityId id) { world.report(id, event::SurpriseEnded{}); });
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

bool drain_health(World& world, EntityId person, double health, Cause cause) {
    Creature& creature = world.creatures[person];
    if (health >= creature.health) {
        die(world, person, cause, {});
        return false;
    }
    creature.health -= health;
    // Someone who stands idle at death's door has been told often enough.
    const bool heeds =
        world.people[person].activity || creature.health > 0.1 * world.species_of(person).health;
    if (double& warned_at = world.people[person].physique.warned_at;
        heeds && creature.health < warned_at / 2) {
        warned_at = creature.health;
        world.report(person, fact::Failing{cause});
    }
    return true;
}

} // namespace ochre
