#include "sim/minds/errands/upkeep.hpp"

#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/harm/injuries.hpp"

namespace ochre {
namespace {

bool quenches(const Action& action) {
    return action.handler == Handler::restore && action.need == Need::water;
}

double to_water_m(const World& world, EntityId id) {
    return world.land.terrain().relief(world.place_of(id)).to_water_m;
}

bool eat_carried(World& world, EntityId id) {
    const ItemId food = best_food(world.content, world.people[id]);
    return food && start_errand(world, id, action_with(world.content, Handler::eat), food);
}

bool drink_carried(World& world, EntityId id) {
    const Lots& carried = world.people[id].carried;
    const auto drink = std::ranges::find_if(carried, [&](const Lot& lot) {
        const Item& item = world.content[lot.item];
        return item.water > 0 && item.kcal == 0 && item.effect.warmth >= 0;
    });
    return drink != carried.end() &&
           start_errand(world, id, action_with(world.content, Handler::eat), drink->item);
}

/// Enough for a good meal.
Stack meal_of(const World& world, ItemId food) {
    return {food, static_cast<std::int32_t>(
                      std::min(world.balance.minds.meal_kcal / world.content[food].kcal, 20.0)) +
                      1};
}

/// Goes for whichever staple would give a meal soonest.
bool eat(World& world, EntityId id) {
    if (eat_carried(world, id)) {
        return true;
    }
    std::vector<Plan> plans;
    for (const ItemId food : world.content.recipes.staples) {
        const Stack meal = meal_of(world, food);
        if (Plan plan = plan_task(world, id, {.item = food, .count = meal.count}); !plan.missing) {
            plans.push_back(std::move(plan));
        }
    }
    std::ranges::stable_sort(plans, {}, &Plan::time);
    return std::ranges::any_of(plans, [&](const Plan& plan) { return follow(world, id, plan); });
}

} // namespace

bool repose(World& world, EntityId id, Posture posture) {
    return start_any(world, id,
                     [&](const Action& action) {
                         return action.posture == posture && action.handler == Handler::restore;
                     },
                     {});
}

bool treat(World& world, EntityId id, bool urgent) {
    const Person& person = world.people[id];
    if (person.physique.injuries.empty() && person.physique.illnesses.empty()) {
        return false;
    }
    Plan best{.missing = {Why::nothing_to_treat}};
    for (const Action& action : world.content.all<Action>()) {
        // A cure can be taken again and again, and so is left to the player.
        const Effect wanted{action.effect.stanches, action.effect.cleans && !urgent,
                            action.effect.splints && !urgent};
        if (action.on != On::person && would_treat(world, person, wanted) &&
            action.effect.spirits > -10) {
            Plan plan = plan_task(world, id, {.action = world.content.id_of(action)});
            if (!plan.missing && plan.time() < 4 * one_hour &&
                (best.missing || plan.time() < best.time())) {
                best = std::move(plan);
            }
        }
    }
    return follow(world, id, best);
}

bool slake_thirst(World& world, EntityId id, double below) {
    const double water = world.people[id].needs[Need::water];
    if (water >= below) {
        return false;
    }
    const bool presses_on = world.band_of(id).journey.is_under_way() &&
                            water > world.balance.minds.pressing &&
                            to_water_m(world, id) > world.balance.minds.turns_aside_m;
    const auto is_snow = [](const Action& action) {
        return action.needs == Circumstance::snow && action.inputs.empty() &&
               !action.outputs.empty();
    };
    return drink_carried(world, id) ||
           (to_water_m(world, id) > world.balance.minds.reach_m &&
            start_any(world, id, is_snow, {})) ||
           (!presses_on && pursue_any(world, id, quenches));
}

bool carry_water(World& world, EntityId id, double below) {
    const Person& person = world.people[id];
    if (to_water_m(world, id) > world.balance.minds.turns_aside_m / 3 ||
        world.now < person.mind.next_chore) {
        return false;
    }
    if (person.needs[Need::water] < below && pursue_any(world, id, quenches)) {
        return true;
    }
    for (const Action& action : world.content.all<Action>()) {
        if (action.on == On::water && !action.outputs.empty() &&
            needs_fresh_water(world.content, action)) {
            const ItemId drink = action.outputs.front().item;
            const int wanted = static_cast<int>(world.balance.minds.carries_water /
                                                std::max(1.0, world.content[drink].water));
            const Plan plan = 2 * count_of(person, drink) < wanted
                                  ? plan_task(world, id, {.item = drink, .count = wanted}, true)
                                  : Plan{};
            if (plan.time() < 3 * one_hour && follow(world, id, plan)) {
                return true;
            }
            break;
        }
    }
    world.people[id].mind.next_chore = world.now + one_hour;
    return false;
}

bool find_food(World& world, EntityId id, double below) {
    return world.people[id].needs[Need::food] < below && eat(world, id);
}

bool take_refreshment(World& world, EntityId id) {
    const auto needs = world.people[id].needs;

    return (needs[Need::water] < world.balance.minds.wanting &&
            (start_any(world, id, quenches, {}) || drink_carried(world, id))) ||
           (needs[Need::food] < world.balance.minds.wanting && eat_carried(world, id));
}

} // namespace ochre
