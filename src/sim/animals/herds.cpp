#include "sim/animals/herds.hpp"

#include "sim/animals/calm.hpp"
#include "sim/animals/carrion.hpp"
#include "sim/animals/defences.hpp"
#include "sim/animals/habitats.hpp"
#include "sim/animals/hunts.hpp"
#include "sim/animals/senses.hpp"
#include "sim/animals/signs.hpp"
#include "sim/animals/taming.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/bodies/stride.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/creatures/wounds.hpp"

namespace ochre {
namespace {

/// A second of running takes this many to recover from.
constexpr std::int64_t recovery = 20;

/// Each animal always turns the same way, so that try after try takes it along a cliff and round.
void sidestep(World& world, EntityId id, Vec2 goal, double speed_m_s) {
    const Vec2 here = world.place_of(id);
    const Vec2 ahead = unit(goal - here);
    const double hand = id.index % 2 == 0 ? 1 : -1;
    const double step_m = std::min(40.0, distance(here, goal));
    for (const double angle : {0.6, 1.2, 1.8, 2.4, -0.8, -1.6, 3.1}) {
        if (stride(world, id, here + turned(ahead, hand * angle) * step_m, speed_m_s) !=
            Stride::blocked) {
            return;
        }
    }
}

Stride stride_on_land(World& world, EntityId id, const Animal& animal, double speed_m_s) {
    const Herd& herd = world.herds[animal.herd];
    Stride leg = stride(world, id, animal.goal, speed_m_s);
    if (leg == Stride::blocked && world.now < herd.blind_until) {
        leg = stride_blindly(world, id, animal.goal, speed_m_s);
    }
    if (leg == Stride::blocked) {
        sidestep(world, id, animal.goal, speed_m_s);
    }
    if (herd.watched) {
        leave_tracks(world, id, herd);
    }
    return leg;
}

void go_on(World& world, EntityId id, const Animal& animal) {
    const Creature& creature = world.creatures[id];
    if (!creature.can_act(world.now)) {
        if (creature.is_surprised(world.now)) {
            world.wake(Duty::move, id, creature.free_at);
        }
        return;
    }
    const Species& species = world.content[creature.species];
    const double speed = animal.speed_m_s * vigour_of(world, id);
    Stride leg = Stride::blocked;
    if (animal.flies || world.bodies[id].support == Support::wing) {
        leg = stride_on_wing(world, id, animal.goal,
                             animal.flies ? speed : species.swim_or_fly_m_s / 2, animal.altitude_m);
    } else if (species.medium == Medium::water ||
               (species.medium == Medium::shore && world.land.water_depth(world.place_of(id)) > 0 &&
                world.land.water_depth(animal.goal) > 0)) {
        leg = stride_in_water(world, id, animal.goal, speed);
    } else {
        leg = stride_on_land(world, id, animal, std::min(speed, 2.5 * species.run_m_s));
    }
    if (leg == Stride::partway) {
        world.wake(Duty::move, id, world.bodies[id].until);
    }
}

/// Each of these either settles what the herd does next, or passes.
void decide(World& world, EntityId id) {
    const bool decided = keeps_defending(world, id) || keeps_attacking(world, id) ||
                         follows_master(world, id) || keeps_eating(world, id) ||
                         seeks_carrion(world, id) || goes_hunting(world, id);
    if (!decided) {
        live_calmly(world, id);
    }
}

EntityId begin_herd(World& world, SpeciesId species, Vec2 place) {
    const EntityId id = world.entities.create();
    const Herd& herd =
        world.herds.add(id, {.species = species,
                             .home = place - wintering(world, world.content[species]),
                             .post = cell_of(place, post_m),
                             .mood_since = world.now});
    world.posts.emplace(herd.post, id);
    world.herds[id].thirsty_at =
        world.now + span_of(world.dice(id, "thirst").between(0.05, 1), one_day);
    world.wake(Duty::move, id, world.now + 2 * one_second);
    look_soon(world, id);
    return id;
}

} // namespace

double spread_of(const Species& species, std::size_t members) {
    const bool close = species.has(Habit::flocks);
    return (close ? 0.5 + species.radius_m : 1.8 + 2.6 * species.radius_m) *
           std::sqrt(static_cast<double>(members));
}

EntityId add_herd(World& world, SpeciesId species, Vec2 place, std::span<const Beast> beasts) {
    const EntityId id = begin_herd(world, species, place);
    Dice dice = world.dice(id, "herd");
    const double spread = spread_of(world.content[species], beasts.size());
    const bool alone = beasts.size() == 1;
    for (const Beast& beast : beasts) {
        add_member(world, id,
                   alone ? place
                         : clear_of_solids(world.land, place + dice.within(spread), -1e9, 0.5),
                   beast);
        world.bodies[world.herds[id].members.back()].facing = at_height(unit(dice.within(1)), 0);
    }
    return id;
}

EntityId add_herd(World& world, SpeciesId species, Vec2 place, int count, int young) {
    std::vector<Beast> beasts(count);
    for (int i = std::max(0, count - young); i < count; ++i) {
        beasts[i].grown_at =
            world.now + span_of(0.75 * world.content[species].grown_in_days, one_day);
    }
    world.ledger.credit(species, count);
    return add_herd(world, species, place, beasts);
}

void add_member(World& world, EntityId herd, Vec2 place, Beast beast) {
    const Species& species = world.content[world.herds[herd].species];
    const bool swims = species.medium == Medium::water || species.medium == Medium::shore;
    if (species.medium == Medium::water && world.land.water_depth(place) == 0) {
        place = world.herds[herd].home;
    }
    const EntityId id = add_creature(world, world.herds[herd].species, kept_on_continent(place));
    world.animals.add(id, {.herd = herd, .goal = world.place_of(id), .grown_at = beast.grown_at});
    world.creatures[id].health = beast.health * full_health(world, id);
    world.herds[herd].members.push_back(id);
    Body& body = world.bodies[id];
    body.draught_m = species.medium == Medium::water ? 0.5 : body.draught_m;
    body.support = swims && world.land.water_depth(place) > 0 ? Support::water : body.support;
}

void leave_herd(World& world, EntityId animal) {
    const EntityId herd = world.animals[animal].herd;
    world.animals.remove(animal);
    std::erase(world.herds[herd].members, animal);
    if (world.herds[herd].members.empty()) {
        world.remove(herd);
    }
}

EntityId part_from_herd(World& world, EntityId animal) {
    Animal parted = world.animals[animal];
    leave_herd(world, animal);
    parted.herd = begin_herd(world, world.creatures[animal].species, world.place_of(animal));
    world.herds[parted.herd].members = {animal};
    return world.animals.add(animal, parted).herd;
}

void remove_herd(World& world, EntityId herd) {
    for (const EntityId member : world.herds[herd].members) {
        world.remove(member);
    }
    world.remove(herd);
}

Nearest<EntityId> nearest_member(const World& world, const Herd& herd, Vec2 place) {
    Nearest<EntityId> nearest{1e9};
    for (const EntityId member : herd.members) {
        nearest.offer(member, distance(world.place_of(member), place));
    }
    return nearest;
}

void send(World& world, EntityId animal, const Sending& errand, Turns when) {
    Animal& sent = world.animals[animal];
    sent.goal = kept_on_continent(errand.goal);
    sent.speed_m_s = errand.speed_m_s;
    sent.flies = errand.flies;
    sent.altitude_m = errand.altitude_m;
    world.wake(Duty::move, animal, when);
}

void send_now(World& world, EntityId animal, const Sending& errand) {
    send(world, animal, errand, world.now);
    world.agenda.cancel(Duty::move, animal);
    go_on(world, animal, world.animals[animal]);
}

void hold_still(World& world, const Herd& herd) {
    for (const EntityId member : herd.members) {
        if (world.bodies[member].support == Support::wing) {
            send(world, member, {world.place_of(member) + world.bodies[member].forward() * 25},
                 world.now);
        } else {
            halt(world, member);
            world.animals[member].goal = world.place_of(member);
            world.agenda.cancel(Duty::move, member);
        }
    }
}

bool spend_breath(World& world, Herd& herd, Turns running) {
    const Turns stamina = span_of(world.content[herd.species].stamina_s, one_second);
    const Turns rested_at = std::max(herd.rested_at, world.now) + recovery * running;
    if (rested_at - world.now > recovery * stamina) {
        return false;
    }
    herd.rested_at = rested_at;
    return true;
}

void set_mood(World& world, EntityId herd, Mood mood, Turns until) {
    Herd& changed = world.herds[herd];
    if (std::exchange(changed.mood, mood) != mood) {
        changed.mood_since = world.now;
        // It has counted on moving no faster than it was.
        if (mood >= Mood::soaring) {
            look_soon(world, herd);
        }
    }
    if (const Cell post = cell_of(place_of_herd(world, changed), post_m); post != changed.post) {
        world.posts.erase({std::exchange(changed.post, post), herd});
        world.posts.emplace(post, herd);
    }
    world.wake(Duty::move, herd, until);
}

void move_animals(World& world) {
    world.agenda.serve(Duty::move, world.now, [&](EntityId id) {
        if (const Animal* animal = world.animals.find(id)) {
            go_on(world, id, *animal);
        } else {
            decide(world, id);
        }
    });
}

} // namespace ochre
