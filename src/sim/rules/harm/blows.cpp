#include "sim/rules/harm/blows.hpp"

#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/weapons.hpp"

namespace ochre {

bool is_guarding(const World& world, EntityId victim, EntityId striker) {
    const Person* person = world.people.find(victim);
    return person != nullptr && person->blocking && world.creatures.has(striker) &&
           world.creatures[victim].can_act(world.now) &&
           dot(world.place_of(striker) - world.place_of(victim), world.bodies[victim].forward()) >
               0;
}

bool can_brace(const World& world, EntityId person) {
    const ItemId held = weapon_in_hand(world.content, world.people[person]);
    return held && world.content[held].blow.damage > 0 &&
           world.content[held].blow.edge != Edge::blunt &&
           world.content[held].blow.reach_m >= world.balance.blows.braces_from_m;
}

bool is_braced_against(const World& world, EntityId victim, EntityId striker) {
    const Animal* beast = world.animals.find(striker);
    return beast != nullptr && is_guarding(world, victim, striker) && can_brace(world, victim) &&
           (world.herds[beast->herd].mood == Mood::charging ||
            world.species_of(striker).has(Habit::pounces));
}

void stagger(World& world, EntityId victim, EntityId striker, double health_lost, bool guarded) {
    constexpr double reels_m_s = 1.6;
    constexpr double flung_m_s = 3.2;
    constexpr double rises_m_s = 1.3;
    const Balance::Blows& blows = world.balance.blows;
    const Animal* animal = world.animals.find(victim);
    const bool floored =
        animal == nullptr && !guarded &&
        mass_of(world, striker) >= blows.floors_from * world.species_of(victim).mass_kg;
    if ((animal != nullptr && !world.herds[animal->herd].is_attacking()) ||
        (!floored && health_lost < blows.staggers_from * full_health(world, victim))) {
        return;
    }
    Creature& creature = world.creatures[victim];
    // Whoever has just got up has time for one blow of their own, or a beast would never let them.
    if (creature.floored &&
        world.now < creature.reels_until + attack_resolves_after + blows.staggers) {
        return;
    }
    creature.floored = floored;
    creature.reels_until = world.now + (floored ? blows.floors : blows.staggers);
    world.report(victim, event::Staggered{striker, floored});
    halt(world, victim);
    if (animal != nullptr) {
        world.wake(Duty::move, victim, creature.able_at());
    } else if (world.bodies[victim].support == Support::ground && !is_afloat(world, victim)) {
        const Vec2 away = unit(world.place_of(victim) - world.place_of(striker));
        launch(world, victim, at_height(away * (floored ? flung_m_s : reels_m_s), rises_m_s));
    }
}

} // namespace ochre
