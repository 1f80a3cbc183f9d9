#include "sim/people/mind.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/animals/senses.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/errands.hpp"
#include "sim/people/hunting.hpp"
#include "sim/people/inventory.hpp"
#include "sim/people/upkeep.hpp"
#include "sim/things/things.hpp"
#include "sim/travel/travel.hpp"
#include "sim/travel/voyage.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// Each has a place of their own in a ring round the fire.
bool go_to_own_place(World& world, EntityId id) {
    const Vec2 place = world.camp + heading(2.4 * id.index) * (2.8 + 0.15 * id.index);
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
           (go_to_own_place(world, id) || restore(world, id, Need::rest, Posture::rest));
}

bool keep_fire(World& world, EntityId id) {
    if (!is_warded(world, world.camp)) {
        return pursue_any(world, id, [&](const Action& action) {
            return action.builds && world.content[action.builds].wards_m > 0;
        });
    }
    return pursue_any(world, id, [](const Action& action) { return action.fuel_h > 0; });
}

/// Whoever is chilled goes to the fire, lighting it if need be, and stays until warm.
bool warm_up(World& world, EntityId id) {
    const Person& person = world.people[id];
    const bool at_camp = distance(world.place_of(id), world.camp) < 6;
    if (person.needs[Need::warmth] > (at_camp ? 90 : 50) ||
        (at_camp && person.feels_c > world.species_of(id).comfort_c &&
         !is_warded(world, world.camp))) {
        return false;
    }
    const Posture posture = is_dark(world.now, world.camp) ? Posture::sleep : Posture::rest;
    return keep_fire(world, id) ||
           (is_warded(world, world.camp) &&
            (go_to_own_place(world, id) || restore(world, id, Need::rest, posture)));
}

bool keep_shelter(World& world, EntityId id) {
    return !is_sheltered(world, world.camp) && pursue_any(world, id, [&](const Action& action) {
        return action.builds && world.content[action.builds].shelters_m > 0;
    });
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
    return go_to_own_place(world, id) || restore(world, id, Need::rest, posture);
}

/// Comes before eating the kill, or a hungry hunter would walk off without it.
bool recover_spear(World& world, EntityId id) {
    const ItemId weapon = hunting_weapon(world.content);
    return weapon && count_of(world.people[id], weapon) == 0 && fetch(world, id, weapon);
}

/// Whatever lies at hand comes first.
bool keep_kit(World& world, EntityId id) {
    const auto lacks = [&](const Item& item) {
        return count_of(world.people[id], world.content.id_of(item)) < item.keep;
    };
    const auto& items = world.content.all<Item>();
    return std::ranges::any_of(items,
                               [&](const Item& item) {
                                   return lacks(item) && fetch(world, id, items.id_of(item));
                               }) ||
           std::ranges::any_of(items, [&](const Item& item) {
               return lacks(item) && obtain(world, id, items.id_of(item));
           });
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

/// Each of these either starts something, and sees to the next wake, or passes.
void decide(World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    if (creature.attack || creature.is_surprised(world.now) ||
        world.bodies[id].support == Support::air) {
        world.wake(Duty::think, id, world.now + Turns{3});
        return;
    }
    world.people[id].sneaking = false;
    const bool decided =
        stay_aboard(world, id) || defend(world, id) || make_for_bank(world, id) ||
        get_unstuck(world, id) || recover_spear(world, id) || see_to_needs(world, id, pressing) ||
        warm_up(world, id) || stalk(world, id) || turn_back(world, id) ||
        take_refreshment(world, id) || mend(world, id) || see_to_needs(world, id, wanting) ||
        spend_night(world, id) ||
        (world.journey.is_under_way()
             ? lead_journey(world, id)
             : follow_aboard(world, id) || feed_companion(world, id) || run_trap_line(world, id) ||
                   keep_kit(world, id) || keep_shelter(world, id)) ||
        go_to_own_place(world, id) || restore(world, id, Need::rest, Posture::rest);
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
