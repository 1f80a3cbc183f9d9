#include "sim/minds/errands/upkeep.hpp"

#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/planning/prospects.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

bool quenches(const Action& action) {
    return action.handler == Handler::restore && action.need == Need::water;
}

double to_water_m(const World& world, EntityId id) {
    return world.land.terrain().relief(world.place_of(id)).to_water_m;
}

/// One who has no fat left to live on eats whatever there is.
bool would_eat(const World& world, const Person& person, const Item& food) {
    return is_wholesome(food) && (!is_sick_of(world, person, food) ||
                                  (person.physique.fat_kg < 0.5 && person.needs[Need::food] < 5));
}

bool eat_carried(World& world, EntityId id) {
    const ItemId food = best_food(world, world.people[id]);
    return food && would_eat(world, world.people[id], world.content[food]) &&
           start_errand(world, id, action_with(world.content, Handler::eat), food);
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

/// Nobody goes far for food by night, or while the band is on the march, unless they must.
Turns longest_errand(const World& world, EntityId id) {
    const Person& person = world.people[id];
    const Journey& journey = world.band_of(id).journey;
    const bool famished = person.needs[Need::food] < world.balance.minds.pressing;
    const bool weary = is_dark(world.now + 30 * one_minute, world.place_of(id)) ||
                       person.needs[Need::rest] < world.balance.minds.pressing;
    const bool marching =
        journey.takes(id) && !journey.ashore && !is_days_march_done(world, world.band_of(id));
    if (weary || (marching && !famished)) {
        return 50 * one_minute;
    }
    if (marching && person.physique.fat_kg > world.species_of(id).fat_kg / 2) {
        return 3 * one_hour;
    }
    return famished ? 10 * one_hour : 5 * one_hour;
}

/// How much further off than it is a meal seems, for having no meat or fish in it.
Turns distaste(const World& world, const Person& person, ItemId food) {
    const bool wants_meat = person.physique.protein_kcal == 0 &&
                            person.needs[Need::food] >= world.balance.minds.pressing;
    return wants_meat && world.content[food].lean == 0 ? world.balance.leanness.meat_hunger
                                                       : Turns{};
}

/// The food that is ready and is soonest got. What would keep counts as further off than it is.
std::optional<PlanStep> stored_meal(const World& world, EntityId id, const Prospects& prospects,
                                    Turns longest) {
    const Person& person = world.people[id];
    const Turns thrift = person.needs[Need::food] < world.balance.minds.pressing
                             ? Turns{}
                             : world.balance.grounds.spares_stores;
    std::optional<PlanStep> best;
    for (const EntityId holder : prospects.holders()) {
        for (const Lot& lot : lots_in(world, holder)) {
            const Item& food = world.content[lot.item];
            const int count = would_eat(world, person, food)
                                  ? std::min(prospects.spare(holder, lot.item),
                                             std::max(1, meal_of(world, lot.item).count - 1))
                                  : 0;
            const Turns walk = count > 0 ? prospects.walk_to(holder) : never;
            // What is lean goes first, since fat is what runs short.
            const Turns time =
                walk + distaste(world, person, lot.item) +
                (keeps_well(food) ? thrift + span_of(1 - food.lean, 10 * one_minute) : Turns{});
            if (walk < longest && (!best || time < best->time)) {
                best = {PlanStep::Kind::take, {}, lot.item, count, holder, time};
            }
        }
    }
    return best;
}

/// Of what comes in big pieces, one will do if a whole meal would take too long.
Plan fresh_meal(const World& world, EntityId id, ItemId food, Prospects& prospects, Turns longest) {
    if (!would_eat(world, world.people[id], world.content[food])) {
        return {.missing = {Why::not_hungry}};
    }
    Plan plan = plan_afresh(world, id, meal_of(world, food), prospects);
    if (plan.time() >= longest && world.content[food].kcal > world.balance.minds.meal_kcal / 3) {
        plan = plan_afresh(world, id, {food, 1}, prospects);
    }
    return plan.time() < longest ? plan : Plan{.missing = {Why::too_far}};
}

/// On short rations they wait until they are hungrier, unless they have little fat to spare.
double eats_below(const World& world, EntityId id, double usual) {
    constexpr double too_thin = 0.6;
    const Person& person = world.people[id];
    const bool rationed = world.bands[person.band].council.holds(Course::ration, world.now) &&
                          is_grown(world, person) && person.life.infants.empty() &&
                          person.physique.fat_kg > too_thin * world.species_of(id).fat_kg;
    return rationed ? std::min(usual, world.balance.leanness.rations) : usual;
}

/// Goes for whatever would give a meal soonest.
bool eat(World& world, EntityId id) {
    constexpr Turns at_hand = 5 * one_minute;
    if (eat_carried(world, id)) {
        return true;
    }
    if (world.now < world.people[id].mind.next_meal) {
        return false;
    }
    const Turns longest = longest_errand(world, id);
    Prospects prospects(world, id);
    struct Meal {
        Turns seems;
        Plan plan;
    };
    std::vector<Meal> meals;
    if (const std::optional<PlanStep> stored = stored_meal(world, id, prospects, longest)) {
        meals.push_back({stored->time, {{*stored}}});
    }
    const bool looks_further = meals.empty() || meals.front().seems > at_hand;
    for (const ItemId food :
         looks_further ? std::span(world.content.recipes.staples) : std::span<const ItemId>()) {
        if (Plan plan = fresh_meal(world, id, food, prospects, longest); !plan.missing) {
            meals.push_back(
                {plan.time() + distaste(world, world.people[id], food), std::move(plan)});
        }
    }
    std::ranges::stable_sort(meals, {}, &Meal::seems);
    const bool going =
        std::ranges::any_of(meals, [&](const Meal& meal) { return follow(world, id, meal.plan); });
    world.people[id].mind.next_meal = going ? Turns{} : world.now + one_hour;
    return going;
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
    const bool presses_on = world.band_of(id).journey.takes(id) &&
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
    constexpr double short_way_m = 1000;
    const Person& person = world.people[id];
    const Journey& journey = world.band_of(id).journey;
    // Nobody stops to make a bowl with a fire coming, or for a few steps.
    if (to_water_m(world, id) > world.balance.minds.turns_aside_m / 3 ||
        world.now < person.mind.next_chore || occurrence_of(world, Works::fire) != nullptr ||
        distance(journey.start, journey.goal) < short_way_m) {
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
    return world.people[id].needs[Need::food] < eats_below(world, id, below) && eat(world, id);
}

bool take_refreshment(World& world, EntityId id) {
    const auto needs = world.people[id].needs;

    return (needs[Need::water] < world.balance.minds.wanting &&
            (start_any(world, id, quenches, {}) || drink_carried(world, id))) ||
           (needs[Need::food] < eats_below(world, id, world.balance.minds.wanting) &&
            eat_carried(world, id));
}

} // namespace ochre
