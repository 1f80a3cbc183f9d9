#include "sim/animals/herds.hpp"

#include "sim/animals/dens.hpp"
#include "sim/animals/packs.hpp"
#include "sim/animals/senses.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/bodies/stride.hpp"
#include "sim/creatures/harm.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// A second of running takes this many to recover from.
constexpr std::int64_t recovery = 20;
/// From a threat this near, grazers run straight away, and over any edge.
constexpr double panics_within_m = 25;
constexpr Turns one_dash = 6 * one_second;

double spread_of(std::size_t members) {
    return 3.5 * std::sqrt(static_cast<double>(members));
}

bool is_good_ground(const Land& land, Vec2 place) {
    const Plot& plot = land.plot_at(place);
    return plot.is_passable() && !plot.wet;
}

void roam(World& world, EntityId id, Dice& dice) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 here = place_of_herd(world, herd);
    const bool astray = distance(here, herd.home) > species.roams_m;
    const double step_m = species.roams_m / 12;
    const Vec2 pull = astray ? unit(herd.home - here) * (3 * step_m) : Vec2{};
    const Vec2 middle = here + pull + dice.within(step_m);
    const double speed = astray || !species.prey.empty() ? species.walk_m_s : species.sneak_m_s;
    const double spread = spread_of(herd.members.size());

    for (const EntityId member : herd.members) {
        const Vec2 goal = middle + dice.within(spread);
        const Turns start = world.now + span_of(dice.fraction(), 2 * one_minute);
        if (is_good_ground(world.land, goal) || world.land.plot_at(here).wet) {
            send(world, member, goal, speed, start);
        }
    }
    set_mood(world, id, Mood::roaming, world.now + span_of(dice.between(2.5, 5), one_minute));
}

/// It lies in its den, and goes back there after a hunt or a fright.
void keep_den(World& world, EntityId id, const Cave& den, Dice& dice) {
    const Herd& herd = world.herds[id];
    const bool home = distance(place_of_herd(world, herd), den.den()) < den.passage.back().radius_m;
    for (const EntityId member : herd.members) {
        send(world, member, den.den() + dice.within(den.passage.back().radius_m - 1),
             world.content[herd.species].walk_m_s, world.now);
    }
    set_mood(world, id, home ? Mood::resting : Mood::roaming,
             world.now + (home ? one_hour : 3 * one_minute));
}

/// Grazers lie up by night, and hunters by day.
void live_calmly(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const Vec2 here = place_of_herd(world, herd);
    const bool grazes = world.content[herd.species].prey.empty();
    Dice dice = world.dice(id, "calm");
    if (const Cave* den = den_of(world, herd); den != nullptr && world.now >= herd.wary_until) {
        keep_den(world, id, *den, dice);
        return;
    }
    const double drowsiness = dice.fraction();
    constexpr double in_resting_hours = 0.3;
    constexpr double in_waking_hours = 0.01;
    const bool lies_down = drowsiness < in_waking_hours ||
                           (drowsiness < in_resting_hours && is_dark(world.now, here) == grazes);
    if (lies_down && herd.mood == Mood::roaming && is_good_ground(world.land, here)) {
        set_mood(world, id, Mood::resting, world.now + span_of(dice.between(1, 2.5), one_hour));
    } else {
        roam(world, id, dice);
    }
}

/// Each animal always turns the same way, so that try after try takes it along a cliff and round.
void sidestep(World& world, EntityId id, const Animal& animal) {
    const Vec2 here = world.place_of(id);
    const Vec2 ahead = unit(animal.goal - here);
    const double hand = id.index % 2 == 0 ? 1 : -1;
    const double step_m = std::min(40.0, distance(here, animal.goal));
    for (const double angle : {0.6, 1.2, 1.8, 2.4, -0.8, -1.6, 3.1}) {
        const Vec2 aside = here + turned(ahead, hand * angle) * step_m;
        if (stride(world, id, aside, animal.speed_m_s) != Stride::blocked) {
            return;
        }
    }
}

void walk_to_goal(World& world, EntityId id, const Animal& animal) {
    const Creature& creature = world.creatures[id];
    if (creature.is_surprised(world.now)) {
        world.wake(Duty::move, id, creature.free_at);
        return;
    }
    Stride leg = stride(world, id, animal.goal, animal.speed_m_s);
    if (leg == Stride::blocked && world.now < world.herds[animal.herd].blind_until) {
        leg = stride_blindly(world, id, animal.goal, animal.speed_m_s);
    }
    if (leg == Stride::partway) {
        world.wake(Duty::move, id, world.bodies[id].until);
    } else if (leg == Stride::blocked) {
        sidestep(world, id, animal);
    }
}

/// Straight away from the threat if the ground allows, or else as near to that as it does.
Vec2 way_out(const Land& land, Vec2 from, Vec2 threat) {
    const Vec2 away = unit(from - threat);
    for (const double angle : {0.0, 0.7, -0.7, 1.4, -1.4, 2.0, -2.0}) {
        const Vec2 way = turned(away, angle);
        if (land.plot_at(from + way * 16).is_passable() &&
            land.plot_at(from + way * 40).is_passable()) {
            return way;
        }
    }
    return away;
}

} // namespace

EntityId add_herd(World& world, SpeciesId species, Vec2 home, int count) {
    const EntityId id = world.entities.create();
    world.herds.add(id, {.species = species, .home = home});
    Dice dice = world.dice(id, "herd");
    const double spread = count > 1 ? spread_of(count) : 0;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = home + dice.within(spread);
        add_member(world, id, count > 1 ? clear_of_solids(world.land, place, -1e9, 0.5) : place);
        world.bodies[world.herds[id].members.back()].facing = at_height(unit(dice.within(1)), 0);
    }
    world.wake(Duty::move, id, world.now + 2 * one_second);
    rouse_senses(world);
    return id;
}

void add_member(World& world, EntityId herd, Vec2 place) {
    const EntityId id = add_creature(world, world.herds[herd].species, kept_on_continent(place));
    world.animals.add(id, {.herd = herd, .goal = world.place_of(id)});
    world.herds[herd].members.push_back(id);
}

void leave_herd(World& world, EntityId animal) {
    const EntityId herd = world.animals[animal].herd;
    world.animals.remove(animal);
    std::erase(world.herds[herd].members, animal);
    if (world.herds[herd].members.empty()) {
        world.remove(herd);
    }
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

void send(World& world, EntityId animal, Vec2 goal, double speed_m_s, Turns when) {
    Animal& sent = world.animals[animal];
    sent.goal = goal;
    sent.speed_m_s = speed_m_s;
    world.wake(Duty::move, animal, when);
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
    if (std::exchange(changed.mood, mood) != mood && !changed.is_calm()) {
        rouse_senses(world, herd);
    }
    world.wake(Duty::move, herd, until);
}

void flee(World& world, EntityId herd, Vec2 threat) {
    Herd& fleeing = world.herds[herd];
    const Species& species = world.content[fleeing.species];
    const bool fresh = spend_breath(world, fleeing, one_dash);
    const Vec2 here = world.place_of(nearest_member(world, fleeing, threat).found);
    const bool blind = species.prey.empty() && distance(here, threat) < panics_within_m;
    const Vec2 way = blind ? unit(here - threat) : way_out(world.land, here, threat);
    fleeing.blind_until = world.now + (blind ? one_dash : Turns{});
    Dice dice = world.dice(herd, "flee");
    for (const EntityId member : fleeing.members) {
        const bool lame = world.creatures[member].health < species.health / 2;
        const double speed = fresh && !lame ? species.run_m_s : species.trot_m_s;
        const Vec2 goal = world.place_of(member) + way * (speed * 2 * in_seconds(one_dash));
        send(world, member, goal + dice.within(6), speed, world.now + Turns{dice.whole(0, 6)});
    }
    fleeing.quarry = {};
    set_mood(world, herd, Mood::fleeing, world.now + one_dash);
}

void move_animals(World& world) {
    world.agenda.serve(Duty::move, world.now, [&](EntityId id) {
        if (const Animal* animal = world.animals.find(id)) {
            walk_to_goal(world, id, *animal);
        } else if (!keeps_fleeing(world, id) && !goes_hunting(world, id)) {
            live_calmly(world, id);
        }
    });
}

} // namespace ochre
