#include "sim/minds/animals/companions.hpp"

#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/physics/boats.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

constexpr double heel_m = 3;

/// True if it is on the boat that its master rides, or has now leapt onto it.
bool keeps_aboard(World& world, const Herd& herd) {
    constexpr double leaps_m = 5;
    const EntityId animal = herd.members.front();
    const EntityId boat = boat_under(world, herd.master);
    if (boat && boat_under(world, animal) != boat &&
        check_boarding(world, animal, boat) == Why::none &&
        distance(kept_on_deck(world, boat, world.place_of(animal), 0), world.place_of(animal)) <
            leaps_m) {
        board(world, animal, boat);
        hold_still(world, herd);
    }
    return boat && boat_under(world, animal) == boat;
}

} // namespace

void set_on(World& world, EntityId quarry, const event::Hurt& hurt) {
    const EntityId person = hurt.culprit;
    if (!world.animals.has(quarry) || !world.people.has(person)) {
        return;
    }
    each_herd_near(world, world.place_of(person), world.balance.herds.guards_m, [&](EntityId id) {
        Herd& herd = world.herds[id];
        if (herd.master == person && herd.is_calm() && herd.members.front() != quarry) {
            herd.quarry = quarry;
            world.wake(Duty::move, id, world.now);
        }
    });
}

bool follows_master(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    if (!herd.master) {
        return false;
    }
    const EntityId animal = herd.members.front();
    const Vec2 here = world.place_of(animal);
    if (!world.is_alive(herd.master) ||
        world.now > herd.hungry_at + world.balance.herds.goes_wild) {
        world.report(animal, event::WentWild{std::exchange(herd.master, {})});
        herd.home = here;
        return false;
    }
    if (keeps_aboard(world, herd)) {
        set_mood(world, id, Mood::following, world.now + 2 * one_second);
        return true;
    }
    const Vec2 master = world.place_of(herd.master);
    const EntityId assailant = nearest_assailant(world, master, world.balance.herds.guards_m);
    if (const EntityId foe = assailant ? assailant : herd.quarry;
        world.is_alive(foe) && !is_young(world, animal) && herd.mood == Mood::following) {
        hunt(world, id, foe);
        return true;
    }
    const Species& species = world.content[herd.species];
    const double apart = distance(here, master);
    const bool moving = world.bodies[herd.master].until >= world.now;
    if (apart > heel_m + 1) {
        send(world, animal,
             {master + unit(here - master) * heel_m,
              mix(species.walk_m_s, species.run_m_s, ramp(heel_m, 40, apart))},
             world.now);
    }
    herd.quarry = {};
    set_mood(world, id, Mood::following,
             world.now + (moving || apart > heel_m + 1 ? 2 : 6) * one_second);
    return true;
}

void come_to_heel(World& world, EntityId animal) {
    set_mood(world, world.animals[animal].herd, Mood::following, world.now);
}

} // namespace ochre
