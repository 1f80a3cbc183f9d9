#include "sim/minds/band/orders.hpp"

#include "sim/actions/activity.hpp"
#include "sim/minds/band/signals.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/hunting.hpp"
#include "sim/minds/errands/upkeep.hpp"
#include "sim/minds/travel/voyage.hpp"
#include "sim/physics/mover.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/bands/sightings.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/stores.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double at_post_m = 3;

/// Always false, since the person is then free.
bool end_order(World& world, EntityId id, const Refusal& why = {}) {
    Order& order = world.people[id].order;
    world.report(id, event::OrderDone{order.stack, why});
    order = {};
    return false;
}

bool wait_at_post(World& world, EntityId id, bool sleeps) {
    const bool sleepy =
        world.people[id].needs[Need::rest] < (sleeps && is_dark(world.now, world.place_of(id))
                                                  ? world.balance.minds.wanting
                                                  : world.balance.minds.pressing);
    return take_refreshment(world, id) ||
           repose(world, id, sleepy ? Posture::sleep : Posture::rest);
}

/// Whoever now has the seat from which their order came, if that is another of their band.
EntityId giver_of(const World& world, EntityId id) {
    const EntityId giver = person_in_seat(world, world.people[id].order.seat);
    return giver && giver != id && world.people[giver].band == world.people[id].band ? giver
                                                                                     : EntityId{};
}

bool follow_player(World& world, EntityId id, EntityId leader) {
    const Vec2 way = world.place_of(leader) - world.place_of(id);
    const double keeps_m = 3 + id.index % 4;

    if (follow_aboard(world, id)) {
        return true;
    }
    if (length(way) > keeps_m + 1 && !boat_under(world, leader)) {
        const bool creeps = world.people[leader].sneaking && length(way) < 15;
        const Gait upright = length(way) > 12 ? Gait::sprint : Gait::walk;
        if (move_person(world, id,
                        {unit(way) * std::min(20.0, length(way) - keeps_m),
                         creeps ? Gait::sneak : upright}) == Stride::blocked) {
            return walk_to(world, id, world.place_of(leader));
        }
        world.wake(Duty::think, id, world.bodies[id].until);
        return true;
    }
    if (is_asleep(world, world.people[leader])) {
        return repose(world, id, Posture::sleep);
    }
    if (!take_refreshment(world, id)) {
        world.wake(Duty::think, id,
                   world.now + (world.people[leader].activity ? 10 : 1) * one_second);
    }
    return true;
}

bool hand_to_player(World& world, EntityId id, ItemId item) {
    const EntityId player = giver_of(world, id);
    if (!player) {
        return false;
    }
    const Lots& carried = world.people[id].carried;
    const auto spare = [&] { return count_of(carried, item) - world.content[item].keep; };
    Refusal refusal;
    do {
        const auto lot = std::ranges::min_element(
            carried, {}, [&](const Lot& one) { return std::pair(one.item != item, one.worn); });
        refusal = transfer(world, id, id, lot - carried.begin(), std::max(1, spare()), player);
    } while (!refusal && spare() > 0);
    const Vec2 there = world.place_of(player);
    return refusal.why == Why::too_far &&
           distance(there, world.place_of(id)) < world.balance.minds.reach_m &&
           walk_to(world, id, there);
}

bool comes_in_batches(const Content& content, ItemId item) {
    return std::ranges::any_of(content.recipes.makers[item],
                               [&](ActionId way) { return content[way].unattended_h > 0; });
}

/// What is ordered is got afresh, unless it has to be taken from the store that made it.
Plan plan_order(const World& world, EntityId id, Stack stack) {
    return plan_task(world, id, {.item = stack.item, .count = stack.count},
                     !comes_in_batches(world.content, stack.item));
}

/// Whether a batch of it, ready or not, is at the camp and too far off to be planned on.
bool has_strayed_from_batch(const World& world, EntityId id, ItemId item) {
    const auto makes = [&](const Batch& batch) { return count_in(batch.outputs, item) > 0; };
    return comes_in_batches(world.content, item) &&
           std::ranges::any_of(world.stores, [&](const auto& row) {
               const Vec2 place = world.place_of(row.id);
               return distance(place, world.camp_of(id)) < world.balance.minds.reach_m / 2 &&
                      distance(place, world.place_of(id)) >= world.balance.minds.reach_m &&
                      (count_of(row.component.lots, item) > 0 ||
                       std::ranges::any_of(row.component.batches, makes));
           });
}

Refusal check(const World& world, EntityId id, const Order& order) {
    if (const Person& person = world.people[id]; world.now >= person.heart.cowed_until &&
                                                 order.kind != OrderKind::none &&
                                                 order.kind != OrderKind::flee) {
        if (is_mutinous(world, person)) {
            return {Why::unwilling};
        }
        if (order.kind == OrderKind::hunt && stirred(world, person, Emotion::fear) != nullptr) {
            return {Why::afraid};
        }
    }
    switch (order.kind) {
    case OrderKind::gather:
    case OrderKind::make:
        return is_sound(order.stack) ? plan_order(world, id, order.stack).missing
                                     : Refusal{Why::invalid};
    case OrderKind::hunt:
        if (!is_grown(world, world.people[id])) {
            return {Why::too_young};
        }
        return {order.quarry && !world.animals.has(order.quarry) ? Why::nothing_there : Why::none};
    case OrderKind::flank:
    case OrderKind::drive:
        return {world.animals.has(order.quarry) ? Why::none : Why::nothing_there};
    case OrderKind::flee:
        return {is_cornered(world, id) ? Why::blocked_den : Why::none};
    default:
        return {};
    }
}

} // namespace

Refusal give_order(World& world, EntityId person, Order order) {
    if (world.controllers.has(person) || !is_on_continent(at_height(order.place, 0)) ||
        order.stack.count < 0 || order.stack.count > 999) {
        return {Why::invalid};
    }
    Person& member = world.people[person];
    order.stack.count += order.stack.count > 0 ? count_of(member, order.stack.item) : 0;
    order.place = order.kind == OrderKind::stay ? world.place_of(person) : order.place;
    if (const Refusal refusal = check(world, person, order)) {
        return refusal;
    }
    if (const Animal* quarry = world.animals.find(order.quarry)) {
        note_herd(world, member.band, quarry->herd);
    }
    member.order = order;
    member.mind.quarry = {};
    member.mind.hunt_until = world.now + world.balance.hunting.longest_hunt;
    member.mind.next_hunt = world.now;
    member.mind.next_search = world.now;
    member.mind.shunned.clear();
    stop_action(world, person);
    return {};
}

bool keep_post(World& world, EntityId person) {
    Order& order = world.people[person].order;
    const Vec2 here = world.place_of(person);
    switch (order.kind) {
    case OrderKind::follow:
        return giver_of(world, person) && !world.band_of(person).journey.takes(person) &&
               follow_player(world, person, giver_of(world, person));
    case OrderKind::flee:
        return (distance(here, world.camp_of(person)) > 8 &&
                walk_to(world, person, world.camp_of(person))) ||
               end_order(world, person);
    case OrderKind::lurk:
    case OrderKind::flank:
    case OrderKind::drive:
        return heed_signal(world, person);
    case OrderKind::go:
    case OrderKind::stay:
    case OrderKind::guard:
        break;
    default:
        return false;
    }
    if (distance(here, order.place) > at_post_m + 1) {
        const auto& shunned = world.people[person].mind.shunned;
        const bool beaten = std::ranges::count(shunned, order.place, &Shunned::place) >= 3;
        return beaten ? end_order(world, person, {Why::blocked})
                      : walk_to(world, person, order.place, order.gait);
    }
    if (order.kind == OrderKind::go) {
        end_order(world, person);
        order = {OrderKind::stay, here};
    }
    return wait_at_post(world, person, order.kind != OrderKind::guard);
}

bool work_to_order(World& world, EntityId person) {
    Person& member = world.people[person];
    const Order order = member.order;
    if (order.begun) {
        return end_order(world, person,
                         {world.carcasses.has(order.quarry) ? Why::none : Why::got_away});
    }
    if (order.kind == OrderKind::hunt) {
        if (const ItemId weapon = hunting_weapon(world.content);
            weapon && !missile_in_hand(world.content, member)) {
            return obtain(world, person, {weapon, 1}) ||
                   end_order(world, person, {.why = Why::needs_item, .stack = {weapon, 1}});
        }
        const bool off = order.quarry ? hunt_animal(world, person, order.quarry)
                                      : begin_hunt(world, person, {}, {});
        member.order.quarry = member.mind.quarry;
        member.order.begun = static_cast<bool>(member.mind.quarry);
        return off || end_order(world, person, {Why::nothing_there});
    }
    if (order.kind != OrderKind::gather && order.kind != OrderKind::make) {
        return false;
    }
    if (count_of(member, order.stack.item) < order.stack.count) {
        if (has_strayed_from_batch(world, person, order.stack.item)) {
            return false;
        }
        const Plan plan = plan_order(world, person, order.stack);
        return plan.missing ? end_order(world, person, plan.missing) : follow(world, person, plan);
    }
    return (order.kind == OrderKind::make ? hand_to_player(world, person, order.stack.item)
                                          : deliver(world, person, order.stack.item)) ||
           end_order(world, person);
}

} // namespace ochre
