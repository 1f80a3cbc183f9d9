#include "sim/minds/animals/herding.hpp"

#include "sim/minds/animals/calm.hpp"
#include "sim/minds/animals/carrion.hpp"
#include "sim/minds/animals/companions.hpp"
#include "sim/minds/animals/defences.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/minds/animals/passage.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/signs.hpp"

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
        leave_tracks(world, id);
    }
    return leg;
}

void go_on(World& world, EntityId id, const Animal& animal) {
    const Creature& creature = world.creatures[id];
    if (!creature.can_act(world.now)) {
        if (creature.is_stunned(world.now)) {
            world.wake(Duty::move, id, creature.able_at());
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
void decide_for_herd(World& world, EntityId id) {
    const bool decided = stays_held(world, id) || is_driven(world, id) ||
                         keeps_defending(world, id) || keeps_attacking(world, id) ||
                         follows_master(world, id) || keeps_course(world, id) ||
                         keeps_eating(world, id) || prowls(world, id) || seeks_carrion(world, id) ||
                         goes_hunting(world, id);
    if (!decided) {
        live_calmly(world, id);
    }
}

} // namespace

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
        if (!is_leisurely(mood)) {
            look_soon(world, herd);
        }
    }
    if (const Cell post = cell_of(place_of_herd(world, changed), post_m); post != changed.post) {
        changed.post = post;
        world.grid.move(herd, centre_of(post, post_m));
    }
    world.wake(Duty::move, herd, until);
}

void move_animals(World& world) {
    world.agenda.serve(Duty::move, world.now, [&](EntityId id) {
        if (const Animal* animal = world.animals.find(id)) {
            go_on(world, id, *animal);
        } else {
            decide_for_herd(world, id);
        }
    });
}

} // namespace ochre
