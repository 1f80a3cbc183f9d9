#include "sim/minds/people/self_care.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/band/care.hpp"
#include "sim/minds/band/chores.hpp"
#include "sim/minds/band/evenings.hpp"
#include "sim/minds/band/quarters.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/upkeep.hpp"
#include "sim/minds/people/promptings.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/zones.hpp"
#include "sim/rules/body/exposure.hpp"
#include "world/sky.hpp"

namespace ochre {

bool is_travelling(const World& world, EntityId id) {
    return world.band_of(id).journey.takes(id);
}

bool go_to_own_place(World& world, EntityId id) {
    const auto [place, faces] = own_place(world, id);
    const double away = distance(world.place_of(id), place);
    if (away > 50 * world.balance.minds.reach_m) {
        return false;
    }
    // One who has just been turned back rests where they are before they try again.
    if (world.now < world.people[id].mind.next_detour && away > camp_m &&
        shunned_at(world, id, place) != nullptr) {
        return false;
    }
    // Near enough will do, if the way to it has been found blocked.
    const bool settled = away < 0.5 || has_reached(world, id, place) ||
                         !is_dry_land(world, place) ||
                         (away < camp_m && distance(place, world.camp_of(id)) > by_fire_m &&
                          shunned_at(world, id, place) != nullptr);
    if (settled) {
        face(world, id, faces);
    }
    return !settled && walk_to(world, id, place);
}

bool turn_back(World& world, EntityId id) {
    const double strays_m =
        keeps_in(world, world.band_of(id)) &&
                world.people[id].needs[Need::water] > world.balance.minds.wanting
            ? strayed_m
            : 4 * world.balance.minds.reach_m;
    return distance(world.place_of(id), world.camp_of(id)) > strays_m &&
           !is_travelling(world, id) && go_to_own_place(world, id);
}

bool make_for_bank(World& world, EntityId id, double below) {
    return world.people[id].needs[Need::rest] <= below && is_afloat(world, id) &&
           wade_ashore(world, id);
}

bool convalesce(World& world, EntityId id, double below) {
    return world.creatures[id].health < below / 100 * world.species_of(id).health &&
           !is_travelling(world, id) && !is_dark(world.now + one_hour, world.camp_of(id)) &&
           (go_to_own_place(world, id) || repose(world, id, Posture::rest));
}

bool warm_up(World& world, EntityId id, double below) {
    const Person& person = world.people[id];
    if (person.needs[Need::warmth] < below && is_child(world, person) && dress_child(world, id)) {
        return true;
    }
    constexpr double warms_on_by = 15;
    const bool at_camp = distance(world.place_of(id), world.camp_of(id)) < 8;
    // With no fire, work warms more than sitting would.
    if (person.needs[Need::warmth] > below + (at_camp ? warms_on_by : 0) ||
        (at_camp && heat_deficit(exposure_felt(person), 2) < 0 &&
         !is_warded(world, world.camp_of(id)))) {
        return false;
    }
    const Posture posture = is_dark(world.now, world.camp_of(id)) ? Posture::sleep : Posture::rest;
    return keep_fire(world, id) || (is_warded(world, world.camp_of(id)) &&
                                    (go_to_own_place(world, id) || repose(world, id, posture)));
}

bool spend_night(World& world, EntityId id) {
    const Vec2 here = world.place_of(id);
    const bool spent = world.people[id].needs[Need::rest] < world.balance.minds.pressing;
    if (!spent && !is_dark(world.now + one_hour, here) && !is_dark(world.now, here)) {
        return false;
    }
    if (!spent && keep_fire(world, id)) {
        return true;
    }
    const Posture posture =
        spent || (is_dark(world.now, here) && !sits_up(world, id)) ? Posture::sleep : Posture::rest;
    return go_to_own_place(world, id) ||
           (posture == Posture::rest && !world.is_directed(id) && pass_evening(world, id)) ||
           repose(world, id, posture) || repose(world, id, Posture::rest);
}

bool recover_spear(World& world, EntityId id) {
    const Person& person = world.people[id];
    const auto recovers = [&](const Stack& kept) {
        return world.content[kept.item].sticks && count_of(person, kept.item) < kept.count &&
               fetch(world, id, kept);
    };
    const ItemId weapon = hunting_weapon(world.content);
    const bool has_hunted =
        world.now < person.mind.next_hunt &&
        world.now + world.balance.hunting.between_hunts < person.mind.next_hunt + 10 * one_minute;
    return (weapon && count_of(person, weapon) == 0 && fetch(world, id, {weapon, 1})) ||
           (has_hunted &&
            std::ranges::any_of(world.band_of(id).council.customs, [&](CraftId craft) {
                return std::ranges::any_of(world.content[craft].keeps, recovers);
            }));
}

bool escape(World& world, EntityId id) {
    constexpr double flees_from_m = 130;
    const Vec2 here = world.place_of(id);
    const Terrain& terrain = world.land.terrain();
    if (zone_over(world, here, 2) != nullptr) {
        return leave_zones(world, id);
    }
    if (world.fortune.occurrences.empty() || world.riders.has(id)) {
        return false;
    }
    const std::optional<Vec2> flames = flames_near(world, here, flees_from_m);
    if (!flames) {
        return keeps_out_of_flood(world, id, here) && wade_ashore(world, id);
    }
    // Nothing burns at the water's edge, or where it has burnt already.
    if (terrain.relief(here).to_water_m < 3.5 ||
        (is_burnt(world, here) && !flames_near(world, here, fire_square_m))) {
        world.wake(Duty::think, id, world.now + 2 * one_minute);
        return true;
    }
    const std::optional<Vec2> water = terrain.waterside(here);
    const bool is_open = water && distance(*water, here) < 400 &&
                         !flames_near(world, (here + *water) * 0.5, fire_square_m);
    return (is_open && walk_to(world, id, *water + terrain.landward(*water) * 1.5, Gait::sprint)) ||
           std::ranges::any_of(std::array{0.0, 1.0, -1.0}, [&](double angle) {
               return walk_to(world, id, here + turned(unit(here - *flames), angle) * 70,
                              Gait::sprint);
           });
}

bool get_unstuck(World& world, EntityId id) {
    if (!std::exchange(world.people[id].mind.thwarted, false)) {
        return false;
    }
    const Vec2 here = world.place_of(id);
    Dice dice = world.dice(id, "detour");
    const Vec2 homeward = unit(world.camp_of(id) - here) * dice.between(0, 40);
    const Vec2 place = here + homeward + dice.within(70);
    if (is_too_deep_to_wade(world, place) || !walk_to(world, id, place)) {
        if (squeeze_out(world, id)) {
            // It wasn't those places that were out of reach.
            world.people[id].mind.shunned.clear();
        }
        world.wake(Duty::think, id, world.now + 30 * one_second);
    }
    return true;
}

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

bool sleep_if_tired(World& world, EntityId id, double below) {
    return world.people[id].needs[Need::rest] <
               (is_dark(world.now, world.camp_of(id)) ? below : world.balance.minds.pressing) &&
           spend_night(world, id);
}

} // namespace ochre
