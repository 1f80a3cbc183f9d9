#include "sim/minds/animals/companions.hpp"

#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/physics/boats.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"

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

/// True while it has a pen by its master's camp, in which it then strolls.
bool keeps_to_pen(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    const Band& band = world.band_of(herd.master);
    if (!world.built.has(herd.pen) || band.journey.moves_camp() ||
        distance(world.place_of(herd.pen), band.camp) > 2 * world.balance.minds.reach_m) {
        herd.pen = {};
        return false;
    }
    Dice dice = world.dice(id, "pen");
    const EntityId animal = herd.members.front();
    const double radius_m = world.content[world.built[herd.pen].structure].radius_m;
    const Vec2 middle = world.place_of(herd.pen);
    // It comes in by the gate, which is on the side where its builder stood.
    const Vec2 gate = middle + world.bodies[herd.pen].forward() * -(radius_m + 1.5);
    const bool is_out = distance(world.place_of(animal), middle) > radius_m;
    const bool to_gate = is_out && distance(world.place_of(animal), gate) > 2;
    send(world, animal,
         {to_gate ? gate : middle + dice.within(is_out ? 0.5 : 0.6 * radius_m),
          world.content[herd.species].walk_m_s},
         world.now);
    set_mood(world, id, Mood::following,
             world.now + span_of(is_out ? 0.5 : dice.between(8, 25), one_minute));
    return true;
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
    const Species& species = world.content[herd.species];
    if (species.tame.grazes) {
        herd.hungry_at = world.now + world.balance.herds.tame_meal;
    }
    if (!world.is_alive(herd.master) ||
        world.now > herd.hungry_at + world.balance.herds.goes_wild) {
        world.report(animal, event::WentWild{std::exchange(herd.master, {})});
        herd.home = here;
        look_soon(world, id);
        return false;
    }
    if (herd.pen && keeps_to_pen(world, id)) {
        return true;
    }
    if (species.tame.carries_kg > 0 && !is_young(world, animal) &&
        borne_kg(world, herd.master) == 0) {
        world.people[herd.master].beast = animal;
    }
    if (keeps_aboard(world, herd)) {
        set_mood(world, id, Mood::following, world.now + 2 * one_second);
        return true;
    }
    const Vec2 master = world.place_of(herd.master);
    const EntityId assailant = nearest_assailant(world, master, world.balance.herds.guards_m);
    if (const EntityId foe = assailant ? assailant : herd.quarry;
        world.is_alive(foe) && !species.tame.grazes && !is_young(world, animal) &&
        herd.mood == Mood::following) {
        hunt(world, id, foe);
        return true;
    }
    const double apart = distance(here, master);
    const bool moving = world.bodies[herd.master].until >= world.now;
    if (apart > heel_m + 1) {
        send(world, animal,
             {master + unit(here - master) * heel_m,
              mix(species.walk_m_s, species.run_m_s, ramp(heel_m, 40, apart))},
             world.now);
    }
    herd.quarry = {};
    // Stock guards nobody, and so is slower to look up.
    const std::int64_t dawdles = species.tame.grazes ? 4 : 1;
    set_mood(world, id, Mood::following,
             world.now + dawdles * (moving || apart > heel_m + 1 ? 2 : 6) * one_second);
    return true;
}

void pass_on_stock(World& world, EntityId dead) {
    const Person* person = world.people.find(dead);
    const EntityId heir = person != nullptr ? heir_of(world, person->band) : EntityId{};
    if (!heir) {
        return;
    }
    for (auto& [id, herd] : world.herds) {
        if (herd.master == dead && world.content[herd.species].tame.grazes) {
            herd.master = heir;
        }
    }
}

void come_to_heel(World& world, EntityId animal) {
    set_mood(world, world.animals[animal].herd, Mood::following, world.now);
}

} // namespace ochre
