#include "sim/animals/taming.hpp"

#include "sim/animals/herds.hpp"
#include "sim/animals/hunts.hpp"

namespace ochre {
namespace {

constexpr Turns meal_lasts = one_day;
constexpr Turns goes_wild_after = 4 * one_day;
constexpr double guards_m = 50;
constexpr double heel_m = 3;

} // namespace

Why check_feeding(const World& world, EntityId animal) {
    const Herd& herd = world.herds[world.animals[animal].herd];
    if (herd.master) {
        return world.now + span_of(0.5, meal_lasts) < herd.hungry_at ? Why::needless : Why::none;
    }
    return is_young(world, animal) ? Why::none : Why::not_young;
}

void feed_by_hand(World& world, EntityId person, EntityId animal) {
    EntityId id = world.animals[animal].herd;
    if (!world.herds[id].master) {
        id = part_from_herd(world, animal);
        world.herds[id].master = person;
        set_mood(world, id, Mood::following, world.now);
        world.raise({.kind = EventKind::tamed, .subject = animal, .other = person});
    }
    world.herds[id].hungry_at = world.now + meal_lasts;
}

void set_on(World& world, EntityId person, EntityId quarry) {
    each_herd_near(world, world.place_of(person), guards_m, [&](EntityId id) {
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
    if (!world.is_alive(herd.master) || world.now > herd.hungry_at + goes_wild_after) {
        world.raise({.kind = EventKind::went_wild,
                     .subject = animal,
                     .other = std::exchange(herd.master, {})});
        herd.home = here;
        return false;
    }
    const Vec2 master = world.place_of(herd.master);
    const EntityId assailant = nearest_assailant(world, master, guards_m);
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

} // namespace ochre
