#include "sim/people/mind.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/animals/senses.hpp"
#include "sim/band/care.hpp"
#include "sim/band/fights.hpp"
#include "sim/band/orders.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/chores.hpp"
#include "sim/people/errands.hpp"
#include "sim/people/hunting.hpp"
#include "sim/people/inventory.hpp"
#include "sim/people/upkeep.hpp"
#include "sim/physique/exposure.hpp"
#include "sim/planning/tasks.hpp"
#include "sim/strangers/encounters.hpp"
#include "sim/things/things.hpp"
#include "sim/travel/travel.hpp"
#include "sim/travel/voyage.hpp"
#include "world/sky.hpp"
#include <span>

namespace ochre {
namespace {

bool is_travelling(const World& world, EntityId id) {
    return world.journey.is_under_way() && !world.people[id].band;
}

/// A bed at the camp is theirs once they have claimed it.
EntityId claim_bed(World& world, EntityId id) {
    const auto is_bed = [&](EntityId bed) {
        return world.built.has(bed) && world.content[world.built[bed].structure].bed_clo > 0 &&
               distance(world.place_of(bed), world.camp_of(id)) < 7;
    };
    EntityId& own = world.people[id].mind.bed;
    own = is_bed(own) ? own : EntityId{};
    for (auto bed = world.built.begin(); !own && bed != world.built.end(); ++bed) {
        const auto has_it = [&](const auto& row) {
            return row.component.mind.bed == bed->id && world.is_alive(row.id);
        };
        own = is_bed(bed->id) && std::ranges::none_of(world.people, has_it) ? bed->id : EntityId{};
    }
    return own;
}

/// Their bed, or else a place in a ring round the fire.
Vec2 own_place(World& world, EntityId id) {
    const EntityId bed = claim_bed(world, id);
    return bed ? world.place_of(bed)
               : world.camp_of(id) + heading(2.4 * id.index) * (2 + 0.15 * (id.index % 12));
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
        face(world, id, world.camp_of(id));
    }
    return !settled && walk_to(world, id, place);
}

/// One errand can lead to another, ever further off.
bool turn_back(World& world, EntityId id) {
    return distance(world.place_of(id), world.camp_of(id)) > 4 * camp_reach_m &&
           !is_travelling(world, id) && go_to_own_place(world, id);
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
           !is_travelling(world, id) && !is_dark(world.now + one_hour, world.camp_of(id)) &&
           (go_to_own_place(world, id) || repose(world, id, Posture::rest));
}

/// Whoever is chilled goes to the fire, lighting it if need be, and stays until warm.
bool warm_up(World& world, EntityId id) {
    const Person& person = world.people[id];
    const bool at_camp = distance(world.place_of(id), world.camp_of(id)) < 6;
    // With no fire, work warms more than sitting would.
    if (person.needs[Need::warmth] > (at_camp ? 70 : 55) ||
        (at_camp && heat_deficit(person, 2) < 0 && !is_warded(world, world.camp_of(id)))) {
        return false;
    }
    const Posture posture = is_dark(world.now, world.camp_of(id)) ? Posture::sleep : Posture::rest;
    return keep_fire(world, id) || (is_warded(world, world.camp_of(id)) &&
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
    const Vec2 homeward = unit(world.camp_of(id) - here) * dice.between(0, 40);
    const Vec2 place = here + homeward + dice.within(70);
    if (is_too_deep_to_wade(world, place) || !walk_to(world, id, place)) {
        world.wake(Duty::think, id, world.now + 30 * one_second);
    }
    return true;
}

/// Takes them off the ground that a beast holds, slantwise, so that in time they get round it.
bool give_way(World& world, EntityId id) {
    const Person& person = world.people[id];
    const Vec2 here = world.place_of(id);
    const Shunned* held = world.now < person.alert_until && person.order.kind == OrderKind::none &&
                                  !world.is_directed(id) && !is_warded(world, here)
                              ? shunned_at(world, id, here)
                              : nullptr;
    return held != nullptr &&
           walk_to(world, id, held->place + turned(unit(here - held->place), 0.5) * 70);
}

/// One reason to act. It either starts something, and sees to the next wake, or passes.
struct Drive {
    Motive motive = Motive::idle;
    bool (*act)(World&, EntityId) = nullptr;
};

bool first_of(World& world, EntityId id, std::span<const Drive> drives) {
    return std::ranges::any_of(drives, [&](const Drive& drive) {
        world.people[id].mind.motive = drive.motive;
        return drive.act(world, id);
    });
}

constexpr std::array reflexes{
    Drive{Motive::aboard, stay_aboard},     Drive{Motive::fighting, face_danger},
    Drive{Motive::swimming, make_for_bank}, Drive{Motive::visiting, pay_visit},
    Drive{Motive::lost, get_unstuck},       Drive{Motive::fleeing, give_way},
    Drive{Motive::rearming, recover_spear}};

constexpr std::array self_care{
    Drive{Motive::wounded, [](World& world, EntityId id) { return treat(world, id, true); }},
    Drive{Motive::care, give_first_aid},
    Drive{Motive::thirst,
          [](World& world, EntityId id) { return slake_thirst(world, id, pressing); }},
    Drive{Motive::hunger, [](World& world, EntityId id) { return find_food(world, id, pressing); }},
    Drive{Motive::cold, warm_up},
    Drive{Motive::order, keep_post},
    Drive{Motive::hunting, stalk},
    Drive{Motive::homing, turn_back},
    Drive{Motive::wounded, [](World& world, EntityId id) { return treat(world, id, false); }},
    Drive{Motive::thirst,
          [](World& world, EntityId id) { return slake_thirst(world, id, wanting); }},
    Drive{Motive::hunger, take_refreshment},
    Drive{Motive::mending, mend},
    Drive{Motive::hunger, [](World& world, EntityId id) { return find_food(world, id, wanting); }}};

constexpr std::array at_home{
    Drive{Motive::order, work_to_order}, Drive{Motive::aboard, follow_aboard},
    Drive{Motive::companion, feed_companion}, Drive{Motive::traps, run_trap_line}};

bool live_freely(World& world, EntityId id) {
    const auto drive = [&](Motive motive, bool (*act)(World&, EntityId)) {
        return first_of(world, id, std::array{Drive{motive, act}});
    };
    if (first_of(world, id, self_care) || drive(Motive::night, spend_night)) {
        return true;
    }
    if (is_travelling(world, id)) {
        return drive(Motive::journey, lead_journey);
    }
    return (!world.people[id].band && first_of(world, id, at_home)) ||
           drive(Motive::kit, do_chores);
}

bool do_as_told(World& world, EntityId id) {
    const bool sleepy =
        world.people[id].needs[Need::rest] < (is_dark(world.now, world.camp) ? wanting : pressing);
    if (world.player.self_care &&
        (first_of(world, id, self_care) || (sleepy && spend_night(world, id)))) {
        return true;
    }
    world.people[id].mind.motive = Motive::told;
    return stalk(world, id) || work_on_tasks(world, id) ||
           (world.player.self_care && spend_night(world, id));
}

void decide(World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    if (creature.attack || creature.is_surprised(world.now) ||
        world.bodies[id].support == Support::air) {
        world.wake(Duty::think, id, world.now + Turns{3});
        return;
    }
    world.people[id].sneaking = false;
    if (first_of(world, id, reflexes) ||
        (world.is_directed(id) ? do_as_told(world, id) : live_freely(world, id))) {
        return;
    }
    world.people[id].mind.motive = is_travelling(world, id) ? Motive::journey : Motive::idle;
    if (!go_to_own_place(world, id) && !repose(world, id, Posture::rest)) {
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
    if (world.is_steered(person)) {
        world.people[person].order = {};
    }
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
