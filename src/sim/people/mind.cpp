#include "sim/people/mind.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/animals/senses.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/chores.hpp"
#include "sim/people/errands.hpp"
#include "sim/people/hunting.hpp"
#include "sim/people/inventory.hpp"
#include "sim/people/upkeep.hpp"
#include "sim/physique/exposure.hpp"
#include "sim/planning/tasks.hpp"
#include "sim/things/things.hpp"
#include "sim/travel/travel.hpp"
#include "sim/travel/voyage.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// Each has a place of their own in a ring round the fire, or on its bed's side if it has one.
Vec2 own_place(const World& world, EntityId id) {
    for (const auto& [bed, built] : world.built) {
        if (world.content[built.structure].bed_clo > 0 &&
            distance(world.place_of(bed), world.camp) < 5) {
            const double share = 0.618 * id.index - static_cast<double>(floor_of(0.618 * id.index));
            return world.camp + turned(unit(world.place_of(bed) - world.camp), 2.6 * share - 1.3) *
                                    (id.index % 2 == 0 ? 2 : 3.1);
        }
    }
    return world.camp + heading(2.4 * id.index) * (2.8 + 0.15 * (id.index % 12));
}

bool go_to_own_place(World& world, EntityId id) {
    const Vec2 place = own_place(world, id);
    const double away = distance(world.place_of(id), place);
    if (away > 50 * camp_reach_m) {
        return false;
    }
    const bool settled = away < 0.5 ||
                         (away < 4 && clear_of_solids(world.land, place, -1e9, 1) != place) ||
                         world.land.water_depth(place) > 0;
    if (settled) {
        face(world, id, world.camp);
    }
    return !settled && walk_to(world, id, place);
}

/// One errand can lead to another, ever further off.
bool turn_back(World& world, EntityId id) {
    return distance(world.place_of(id), world.camp) > 4 * camp_reach_m &&
           !world.journey.is_under_way() && go_to_own_place(world, id);
}

/// A swimmer who is tiring gives up whatever they were about.
bool make_for_bank(World& world, EntityId id) {
    if (world.people[id].needs[Need::rest] > wanting || !is_afloat(world, id)) {
        return false;
    }
    for (int out_m = 10; out_m < 1000; out_m *= 2) {
        for (int side = 0; side < 8; ++side) {
            const Vec2 place = world.place_of(id) + heading(full_turn * side / 8) * out_m;
            if (world.land.terrain().relief(place).to_water_m > 2) {
                return walk_to(world, id, place);
            }
        }
    }
    return false;
}

/// The badly hurt keep to the camp.
bool mend(World& world, EntityId id) {
    return world.creatures[id].health < 0.75 * world.species_of(id).health &&
           !world.journey.is_under_way() && !is_dark(world.now + one_hour, world.camp) &&
           (go_to_own_place(world, id) || repose(world, id, Posture::rest));
}

/// Whoever is chilled goes to the fire, lighting it if need be, and stays until warm.
bool warm_up(World& world, EntityId id) {
    const Person& person = world.people[id];
    const bool at_camp = distance(world.place_of(id), world.camp) < 6;
    // With no fire, work warms more than sitting would.
    if (person.needs[Need::warmth] > (at_camp ? 70 : 55) ||
        (at_camp && heat_deficit(person, 2) < 0 && !is_warded(world, world.camp))) {
        return false;
    }
    const Posture posture = is_dark(world.now, world.camp) ? Posture::sleep : Posture::rest;
    return keep_fire(world, id) || (is_warded(world, world.camp) &&
                                    (go_to_own_place(world, id) || repose(world, id, posture)));
}

bool spend_night(World& world, EntityId id) {
    const Vec2 here = world.place_of(id);
    const bool spent = world.people[id].needs[Need::rest] < pressing;
    if (!spent && !is_dark(world.now + one_hour, here) && !is_dark(world.now, here)) {
        return false;
    }
    if (!spent && keep_fire(world, id)) {
        return true;
    }
    const Posture posture = spent || is_dark(world.now, here) ? Posture::sleep : Posture::rest;
    return go_to_own_place(world, id) ||
           (!spent && !world.is_directed(id) && pass_evening(world, id)) ||
           repose(world, id, posture);
}

/// Comes before eating the kill, or a hungry hunter would walk off without it.
bool recover_spear(World& world, EntityId id) {
    const ItemId weapon = hunting_weapon(world.content);
    return weapon && count_of(world.people[id], weapon) == 0 && fetch(world, id, {weapon, 1});
}

/// After a blocked walk, tries some other direction, so the next try starts from elsewhere.
bool get_unstuck(World& world, EntityId id) {
    if (!std::exchange(world.people[id].mind.thwarted, false)) {
        return false;
    }
    const Vec2 here = world.place_of(id);
    Dice dice = world.dice(id, "detour");
    const Vec2 homeward = unit(world.camp - here) * dice.between(0, 40);
    if (!walk_to(world, id, here + homeward + dice.within(70))) {
        world.wake(Duty::think, id, world.now + 30 * one_second);
    }
    return true;
}

bool look_after_self(World& world, EntityId id) {
    return treat(world, id, true) || see_to_needs(world, id, pressing) || warm_up(world, id) ||
           stalk(world, id) || turn_back(world, id) || take_refreshment(world, id) ||
           treat(world, id, false) || mend(world, id) || see_to_needs(world, id, wanting);
}

bool live_freely(World& world, EntityId id) {
    return look_after_self(world, id) || spend_night(world, id) ||
           (world.journey.is_under_way() ? lead_journey(world, id)
                                         : follow_aboard(world, id) || feed_companion(world, id) ||
                                               run_trap_line(world, id) || do_chores(world, id));
}

bool do_as_told(World& world, EntityId id) {
    if (!world.player.self_care) {
        return stalk(world, id) || work_on_tasks(world, id);
    }
    const bool sleepy =
        world.people[id].needs[Need::rest] < (is_dark(world.now, world.camp) ? wanting : pressing);
    return look_after_self(world, id) || (sleepy && spend_night(world, id)) ||
           work_on_tasks(world, id) || spend_night(world, id);
}

/// Each of these either starts something, and sees to the next wake, or passes.
void decide(World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    if (creature.attack || creature.is_surprised(world.now) ||
        world.bodies[id].support == Support::air) {
        world.wake(Duty::think, id, world.now + Turns{3});
        return;
    }
    world.people[id].sneaking = false;
    const bool decided = stay_aboard(world, id) || defend(world, id) || make_for_bank(world, id) ||
                         get_unstuck(world, id) || recover_spear(world, id) ||
                         (world.is_directed(id) ? do_as_told(world, id) : live_freely(world, id)) ||
                         go_to_own_place(world, id) || repose(world, id, Posture::rest);
    if (!decided) {
        world.wake(Duty::think, id, world.now + one_minute);
    }
}

} // namespace

void move_band(World& world) {
    world.agenda.serve(Duty::think, world.now, [&](EntityId id) {
        if (const auto& activity = world.people[id].activity; !activity) {
            decide(world, id);
        } else if (activity->due <= world.now) {
            continue_action(world, id);
        } else {
            world.wake(Duty::think, id, activity->due);
        }
    });
}

void hand_over(World& world, EntityId person) {
    world.people[person].blocking = false;
    rouse_senses(world);
    if (!world.people[person].activity) {
        halt(world, person);
    }
    if (world.is_steered(person) || !world.is_alive(person)) {
        world.agenda.cancel(Duty::think, person);
    } else {
        world.wake(Duty::think, person, world.now);
    }
}

} // namespace ochre
