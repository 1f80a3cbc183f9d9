#include "sim/minds/band/fighting.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/actions/wayfinding.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/hunting.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/harm/blows.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr Turns fight_step{5};
constexpr Turns longest_order = 10 * one_second;
constexpr Turns guards_for = 4 * one_second;
constexpr double guards_watch_m = 120;

bool carry_on(World& world, EntityId id) {
    world.wake(Duty::think, id, world.now + fight_step);
    return true;
}

/// Their enemies who are near drop what they are doing.
void raise_alarm(World& world, EntityId fighter) {
    for (const EntityId id : people_near(world, world.place_of(fighter), 55)) {
        if (are_enemies(world, fighter, id) &&
            world.now >= std::exchange(world.people[id].alert_until, world.now + one_minute)) {
            world.report(id, fact::Alarmed{Cause::danger, fighter});
        }
    }
}

/// True once the blow is on its way.
bool close_and_strike(World& world, EntityId id, EntityId foe) {
    const Blow& blow = blow_of(world, id);
    const Vec2 there = world.place_of(foe);
    if (!is_in_reach(world, id, foe, blow)) {
        const Vec2 way = there - world.place_of(id);
        const bool walled = length(way) < blow.reach_m + world.species_of(foe).radius_m;
        head_for(world, id, there - unit(way) * (walled ? 0 : 0.8 * blow.reach_m), Gait::sprint);
        return false;
    }
    halt(world, id);
    face(world, id, there);
    start_strike(world, id, world.people.has(foe) ? foe : EntityId{});
    return true;
}

void hurl_at(World& world, EntityId id, EntityId foe) {
    const ItemId missile = missile_in_hand(world.content, world.people[id]);
    if (missile) {
        halt(world, id);
        world.bodies[id].facing = aim_at(world, id, foe, world.content[missile]);
        start_throw(world, id);
    }
}

/// A charge ends once its mark has made off, and nobody fights a crocodile in the water.
bool would_flee(const World& world, EntityId id, EntityId foe) {
    const Person& person = world.people[id];
    const Animal* animal = world.animals.find(foe);
    const Balance::Minds& minds = world.balance.minds;
    const double shaken =
        (world.band_of(id).is_abroad() ? minds.raiders_flee_below : minds.flees_below) /
        by_traits(world.content, person.life.nature, &Trait::nerve);
    const bool spent = world.creatures[id].health < shaken * world.species_of(id).health &&
                       (animal == nullptr || distance(world.place_of(id), world.place_of(foe)) > 6);
    return (is_child(world, person) || spent || person.order.kind == OrderKind::flee ||
            (animal != nullptr && (world.herds[animal->herd].mood == Mood::charging ||
                                   world.species_of(foe).has(Habit::ambushes)))) &&
           !is_cornered(world, id);
}

/// A cat that has marked them is met on the spear.
bool should_brace(const World& world, EntityId id, EntityId foe) {
    const Animal* animal = world.animals.find(foe);
    return animal != nullptr && world.species_of(foe).has(Habit::pounces) &&
           world.herds[animal->herd].quarry == id && can_brace(world, id);
}

bool is_fit_to_fight(const World& world, EntityId id) {
    const Person& person = world.people[id];
    return is_grown(world, person) && !is_heavy_with_child(world, person) &&
           world.creatures[id].health > 0.7 * world.species_of(id).health &&
           best_weapon(world.content, person);
}

/// False once it is done.
bool obey(World& world, EntityId id, const FightOrder& order, EntityId nearest) {
    const EntityId foe = world.is_alive(order.target) ? order.target : nearest;
    switch (order.move) {
    case Move::strike:
        return !close_and_strike(world, id, foe);
    case Move::hurl:
        hurl_at(world, id, foe);
        return false;
    case Move::guard:
        face(world, id, world.place_of(foe));
        world.people[id].blocking = true;
        return true;
    case Move::flee:
        return run_from(world, id, foe);
    }
    return false;
}

bool await_orders(World& world, EntityId id, EntityId foe) {
    Fight& fight = world.band_of(id).fight;
    Mind& mind = world.people[id].mind;
    std::erase_if(fight.orders, [&](const FightOrder& order) {
        return !world.belongs(order.person, world.people[id].band) ||
               world.is_steered(order.person) || !foe_of(world, order.person);
    });
    if (!fight.orders.empty() && fight.orders.front().person == id) {
        mind.fight_order = fight.orders.front();
        mind.fight_order_until =
            world.now + (fight.orders.front().move == Move::guard ? guards_for : longest_order);
        fight.orders.erase(fight.orders.begin());
        if (!fight.orders.empty()) {
            world.wake(Duty::think, fight.orders.front().person, world.now);
        }
    }
    if (mind.fight_order && world.now < mind.fight_order_until) {
        if (!obey(world, id, *mind.fight_order, foe)) {
            mind.fight_order.reset();
        }
        return carry_on(world, id);
    }
    mind.fight_order.reset();
    mind.motive = Motive::awaiting;
    if (std::ranges::count(fight.line, id) +
            std::ranges::count(fight.orders, id, &FightOrder::person) ==
        0) {
        fight.line.push_back(id);
        world.report(id, event::AwaitingOrders{});
    }
    halt(world, id);
    face(world, id, world.place_of(foe));
    return carry_on(world, id);
}

} // namespace

bool run_from(World& world, EntityId person, EntityId foe) {
    const Vec2 here = world.place_of(person);
    const Vec2 camp = world.camp_of(person);
    Vec2 away = world.land.going_at(here).wet ? world.land.terrain().landward(here)
                                              : unit(here - world.place_of(foe));
    // No animal follows them to a fire.
    if (world.animals.has(foe) && distance(here, camp) < 150 && is_warded(world, camp) &&
        (dot(away, camp - here) > 0 || distance(here, camp) < 10)) {
        away = (camp - here) * 0.1;
    }
    for (const double angle : {0.0, 1.2, -1.2}) {
        if (head_for(world, person, here + turned(away, angle) * 10, Gait::sprint) !=
            Stride::blocked) {
            break;
        }
    }
    return carry_on(world, person);
}

bool face_danger(World& world, EntityId person) {
    Person& fighter = world.people[person];
    const EntityId foe =
        foe_of(world, person, fighter.order.kind == OrderKind::guard ? guards_watch_m : 60);
    fighter.blocking = false;
    if (!foe) {
        std::erase(world.band_of(person).fight.line, person);
        fighter.mind.fight_order.reset();
        return false;
    }
    rouse_senses(world, world.place_of(person));
    begin_fight(world, fighter.band);
    if (world.people.has(foe)) {
        raise_alarm(world, person);
    }
    if (world.band_of(person).policy.fight_orders &&
        has_player_in(world, fighter.band, Mode::steered) && !is_child(world, fighter)) {
        return await_orders(world, person, foe);
    }
    if (would_flee(world, person, foe)) {
        fighter.mind.motive = Motive::fleeing;
        return run_from(world, person, foe);
    }
    // With nothing chosen, the best weapon is the one in hand.
    fighter.wielded = world.controllers.has(person) ? fighter.wielded : ItemId{};
    const ItemId missile = missile_in_hand(world.content, fighter);
    if (should_brace(world, person, foe)) {
        halt(world, person);
        face(world, person, world.place_of(foe));
        fighter.blocking = true;
    } else if (missile && world.content[missile].shoots &&
               distance(world.place_of(person), world.place_of(foe)) > 12 &&
               !is_friend_in_way(world, person, foe)) {
        hurl_at(world, person, foe);
    } else {
        close_and_strike(world, person, foe);
    }
    return carry_on(world, person);
}

bool finish_off(World& world, EntityId person) {
    constexpr double within_m = 160;
    const Vec2 here = world.place_of(person);
    const bool has_pen = world.traps.size() > 0 || !world.fortune.occurrences.empty();
    if (!has_pen || !is_fit_to_fight(world, person) ||
        world.people[person].needs[Need::water] < world.balance.minds.pressing) {
        return false;
    }
    Nearest<EntityId> nearest{within_m};
    each_herd_near(world, here, within_m, [&](EntityId id) {
        if (world.herds[id].mood == Mood::held &&
            shunned_at(world, person, place_of_herd(world, world.herds[id])) == nullptr) {
            const auto member = nearest_member(world, world.herds[id], here);
            nearest.offer(member.found, member.distance_m);
        }
    });
    if (!nearest.found) {
        return false;
    }
    // They let it run in first.
    if (const Body& body = world.bodies[nearest.found]; body.until > world.now) {
        return carry_on(world, person);
    }
    if (nearest.distance_m > 20) {
        return walk_to(world, person,
                       here +
                           (world.place_of(nearest.found) - here) * (1 - 15 / nearest.distance_m));
    }
    const Species& species = world.species_of(nearest.found);
    const Vec2 there = world.place_of(nearest.found);
    // They come at what lashes out from behind.
    if (const Vec2 behind = world.bodies[nearest.found].forward() * -1;
        species.has(Habit::charges) && dot(unit(here - there), behind) < 0 &&
        head_for(world, person, round_to(there, here, behind, species.blow.reach_m + 3),
                 Gait::walk) != Stride::blocked) {
        world.wake(Duty::think, person, world.bodies[person].until);
        return true;
    }
    // It may be out in water that they won't go into.
    if (!close_and_strike(world, person, nearest.found) &&
        world.bodies[person].until <= world.now &&
        !is_in_reach(world, person, nearest.found, blow_of(world, person)) &&
        open_water_depth(world, world.place_of(nearest.found)) > 0) {
        shun(world, person, world.place_of(nearest.found), one_day);
        return false;
    }
    return carry_on(world, person);
}

bool hunt_down(World& world, EntityId person) {
    constexpr double gathers_m = 90;
    const Band& band = world.band_of(person);
    const Occurrence* terror = band.council.holds(Course::hunt_down, world.now)
                                   ? occurrence_of(world, Works::man_eater)
                                   : nullptr;
    const Vec2 here = world.place_of(person);
    if (terror == nullptr || !world.is_alive(terror->beast) || !is_fit_to_fight(world, person) ||
        !world.people[person].life.infants.empty() || is_dark(world.now + one_hour, here)) {
        return false;
    }
    const Vec2 way = world.place_of(terror->beast) - here;
    if (length(way) > 3 * world.balance.minds.reach_m) {
        return false;
    }
    // They close in only together. One who has too few beside them goes back for more.
    const auto is_behind = [&](EntityId id) {
        return world.people[id].mind.motive == Motive::hunting && world.is_alive(id) &&
               distance(world.place_of(id), here + way) > length(way) + 12;
    };
    const auto beside = std::ranges::count_if(
        people_near(world, here, 20), [&](EntityId id) { return is_fit_to_fight(world, id); });
    if (length(way) < 3 * gathers_m &&
        (std::ranges::any_of(band.members, is_behind) || beside < 3)) {
        if (beside < 3 && distance(here, band.camp) > 15 &&
            std::ranges::none_of(band.members, is_behind)) {
            return walk_to(world, person, band.camp + unit(here - band.camp) * 6);
        }
        world.wake(Duty::think, person,
                   world.now + (length(way) < gathers_m ? fight_step : 10 * one_second));
        return true;
    }
    return walk_to(world, person,
                   here + unit(way) * std::min(length(way), length(way) < gathers_m ? 10.0 : 30.0));
}

Refusal give_fight_order(World& world, EntityId band, FightOrder order) {
    std::vector<EntityId>& line = world.bands[band].fight.line;
    std::erase_if(line,
                  [&](EntityId id) { return !world.belongs(id, band) || world.is_steered(id); });
    order.person = order.person || line.empty() ? order.person : line.front();
    if (std::ranges::count(line, order.person) == 0) {
        return {Why::busy};
    }
    if (order.move == Move::flee && is_cornered(world, order.person)) {
        return {Why::blocked_den};
    }
    order.target = world.belongs(order.target, band) ? EntityId{} : order.target;
    std::erase(line, order.person);
    world.bands[band].fight.orders.push_back(order);
    world.wake(Duty::think, order.person, world.now);
    return {};
}

} // namespace ochre
