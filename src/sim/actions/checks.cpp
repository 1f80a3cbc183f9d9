#include "sim/actions/checks.hpp"

#include "sim/actions/deeds.hpp"
#include "sim/actions/rowing.hpp"
#include "sim/actions/targets.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/trails.hpp"
#include "sim/rules/body/reserves.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/lives/natures.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// A fire holds this many times the fuel that it starts with.
constexpr double most_fuel = 3;
constexpr double reaches_down_m = 1.8;
constexpr double works_by_light = 0.01;

Refusal check_means(const World& world, EntityId id, const Action& action, const Target& target) {
    const Person& person = world.people[id];
    for (const TagId tool : action.tools) {
        if (!tool_with(world.content, person, tool)) {
            return {.why = Why::needs_tool, .tag = tool};
        }
    }
    for (const Stack& input : action.inputs) {
        const int lack = input.count - count_of(person, input.item);
        if (lack > 0 && (!action.builds ||
                         laid_at(world, site_of(world, id, action, target), input.item) < lack)) {
            return {.why = Why::needs_item, .stack = input};
        }
    }
    return {};
}

Refusal lack_of_target(const Action& action) {
    if (action.handler == Handler::trail) {
        return {Why::no_signs};
    }
    if (action.tag) {
        return {.why = Why::needs_target, .tag = action.tag};
    }
    if (action.on == On::water) {
        return {Why::no_water};
    }
    return {action.on == On::carried ? Why::no_food : Why::nothing_there};
}

Why check_supply(const World& world, EntityId id, const Action& action, const Target& target) {
    switch (action.on) {
    case On::water:
        return world.land.terrain().relief(std::get<Vec2>(target)).to_sea_m < 0 &&
                       needs_fresh_water(world.content, action)
                   ? Why::salt_water
                   : Why::none;
    case On::feature:
        if (action.deed == Deed::fell) {
            return Why::none;
        }
        if (!world.land.plot(std::get<Cell>(target)).feature->is_in_season(world.now)) {
            return Why::out_of_season;
        }
        return stock_left(world, std::get<Cell>(target)) > 0 ? Why::none : Why::used_up;

    case On::item: {
        // What has sunk must be dived for.
        const EntityId item = std::get<EntityId>(target);
        const double depth_m = world.bodies[item].sinks() && !world.riders.has(item)
                                   ? open_water_depth(world, world.place_of(item))
                                   : 0;
        if (depth_m > reaches_down_m + world.bodies[id].dive_m) {
            return Why::too_deep;
        }
        return action.handler == Handler::pick_up &&
                       room_in_pack(world, id, world.loose[item].lot.item) == 0
                   ? Why::too_laden
                   : Why::none;
    }
    case On::ground:
        return action.handler == Handler::trail &&
                       trail_near(world, std::get<Vec2>(target), on_trail_m) == nullptr
                   ? Why::no_signs
                   : Why::none;
    case On::carried:
        return count_of(world.people[id], std::get<ItemId>(target)) > 0 ? Why::none : Why::no_food;
    default:
        return Why::none;
    }
}

Why check_appetite(const World& world, const Person& person, const Item& item) {
    // Not when more than half of it would go to waste.
    const auto wants = [&](Need need, double amount) {
        return person.needs[need] + amount / 2 <= full_need;
    };
    if (would_treat(world, person, item.effect) ||
        would_restore(world.content, person, world.content.id_of(item))) {
        return Why::none;
    }
    if (item.kcal / kcal_per_point > item.water) {
        return wants(Need::food, item.kcal / kcal_per_point) ? Why::none : Why::not_hungry;
    }
    const bool feeds = item.kcal > 0 && wants(Need::food, item.kcal / kcal_per_point);
    return feeds || wants(Need::water, item.water) ? Why::none : Why::not_thirsty;
}

Why check_workplace(const World& world, const Action& action, EntityId id) {
    const Built& built = world.built[id];
    const Structure& structure = world.content[built.structure];
    const double fuel_h = ratio(built.burns_until - world.now, one_hour) + action.fuel_h;
    // A fire that is burning low takes even a piece that would overfill it.
    if (action.fuel_h > 0 &&
        fuel_h > std::max(most_fuel * structure.burns_h, action.fuel_h + structure.burns_h)) {
        return Why::fire_full;
    }
    const bool full =
        action.unattended_h > 0 &&
        (!world.stores.has(id) || std::ssize(world.stores[id].batches) >= structure.batches);
    return full ? Why::in_use : Why::none;
}

/// Fire can be made by touch.
bool is_too_dark(const World& world, EntityId id, const Action& action) {
    const bool makes_light =
        action.deed == Deed::kindle || (action.builds && world.content[action.builds].light_m > 0);
    const Vec2 place = world.place_of(id);
    return action.handler == Handler::work && action.on == On::self && !makes_light &&
           !action.effect.treats() && world.land.caves().over(place) != nullptr &&
           light_at(world, place) < works_by_light;
}

/// Nobody lies down, or does handiwork, in a stream or on a cliff.
Why check_footing(const World& world, EntityId id, const Action& action) {
    const bool handiwork = action.handler == Handler::work && action.on == On::self &&
                           !action.effect.treats() &&
                           !(action.builds && world.content[action.builds].trap.in_water);
    if ((!handiwork && !action.is_restful()) || world.bodies[id].support != Support::ground) {
        return Why::none;
    }
    const Vec2 place = world.place_of(id);
    const double depth_m = open_water_depth(world, place);
    if (depth_m > (action.posture == Posture::sleep ? 0.05 : world.balance.water.works_in_m)) {
        return Why::in_water;
    }
    if (action.posture != Posture::sleep) {
        return Why::none;
    }
    if (world.land.going_at(place).steep &&
        length(world.land.terrain().slope(place)) > steepest_walk) {
        return Why::too_steep;
    }
    return is_room_full(world, id) ? Why::crowded : Why::none;
}

Why check_building(const World& world, EntityId id, StructureId structure) {
    const Vec2 site = building_site(world, id, structure);
    const Why why = check_site(world, site, structure);
    return why == Why::none && is_screened(world, world.place_of(id), site) ? Why::no_room : why;
}

Why check_use(const World& world, EntityId id, const Action& action, const Target& target) {
    const Person& person = world.people[id];
    if (action.handler == Handler::row) {
        return check_rowing(world, id, action, target);
    }
    if (const Why why = check_footing(world, id, action); why != Why::none) {
        return why;
    }
    if (is_too_dark(world, id, action)) {
        return Why::too_dark;
    }
    if (action.handler == Handler::eat) {
        return check_appetite(world, person, world.content[std::get<ItemId>(target)]);
    }
    if (action.handler == Handler::restore && action.need != Need::rest &&
        person.needs[action.need] >= full_need) {
        return action.need == Need::water ? Why::not_thirsty : Why::not_hungry;
    }
    // What only treats is of no use to the well.
    if (action.effect.treats() && action.effect.hygiene <= 0 && action.on != On::person &&
        !would_treat(world, person, action.effect)) {
        return Why::nothing_to_treat;
    }
    Why why = check_circumstance(world, id, action);
    if (why == Why::none && action.on == On::structure) {
        why = check_workplace(world, action, std::get<EntityId>(target));
    } else if (why == Why::none && action.builds) {
        why = check_building(world, id, action.builds);
    }
    return why != Why::none ? why : check_deed(world, id, action, target);
}

bool is_rite_on(const World& world, EntityId person, const Action& action) {
    const std::vector<Rite>& rites = world.band_of(person).rites;
    return !rites.empty() && rites.front().ends_at != never &&
           world.life_course().rites[rites.front().kind] == world.content.id_of(action);
}

bool is_in_season(const World& world, const Action& action) {
    return action.to_day - action.from_day == 364 ||
           is_within_days(date_of(world.now).day, action.from_day, action.to_day);
}

bool is_light_work(const Action& action) {
    return action.tools.empty() && action.effort <= 3 && action.difficulty <= 20 && !action.builds;
}

} // namespace

Refusal can_start(const World& world, EntityId person, ActionId action, const Target& target) {
    if (!world.people.has(person) || !action) {
        return {Why::invalid};
    }
    if (world.content.is_absent(action)) {
        return {Why::needless};
    }
    const Creature& creature = world.creatures[person];
    if (!creature.alive()) {
        return {Why::dead};
    }
    if (creature.attack || creature.is_stunned(world.now) ||
        world.bodies[person].support == Support::air) {
        return {Why::busy};
    }
    const Action& work = world.content[action];
    return can_continue(world, person, work,
                        target == Target() ? target_at_hand(world, person, work) : target);
}

Refusal can_continue(const World& world, EntityId person, const Action& action,
                     const Target& target) {
    if (action.scripted && (action.on == On::self || suits(world, action, target)) &&
        !is_allowed(world, person, action, target)) {
        return {.why = Why::by_rule, .action = world.content.id_of(action)};
    }
    if (const EntityId* thing = std::get_if<EntityId>(&target);
        thing != nullptr && trespasses(world, person, action, *thing)) {
        return {Why::not_yours};
    }
    if (!knows_how(world, world.people[person], action)) {
        return {.why = Why::undiscovered, .action = world.content.id_of(action)};
    }
    // That there is no call for it comes before any lack of means.
    if (action.handler == Handler::row && suits(world, action, target) &&
        check_rowing(world, person, action, target) == Why::needless) {
        return {Why::needless};
    }
    if (action.on == On::person && suits(world, action, target) &&
        check_deed(world, person, action, target) == Why::needless) {
        return {Why::needless};
    }
    if (const Refusal refusal = check_means(world, person, action, target)) {
        return refusal;
    }
    // A swimmer can only make for somewhere else, drink, or take what floats by.
    if ((action.on == On::self || action.on == On::carried ||
         (action.deed == Deed::fish && is_within_reach(world, person, action, target))) &&
        is_afloat(world, person)) {
        return {Why::swimming};
    }
    if (!suits(world, action, target)) {
        return lack_of_target(action);
    }
    if (target != Target() && burden_of(world, person).spare_kg < 0 &&
        !is_within_reach(world, person, action, target)) {
        return {Why::too_laden};
    }
    const Why supply = check_supply(world, person, action, target);
    return {supply != Why::none ? supply : check_use(world, person, action, target)};
}

Why check_circumstance(const World& world, EntityId person, const Action& action) {
    const Person& worker = world.people[person];
    if (action.handler == Handler::work && !is_light_work(action) && is_child(world, worker)) {
        return Why::too_young;
    }
    if (!knows_how(world, worker, action)) {
        return Why::undiscovered;
    }
    if (!std::ranges::all_of(action.skills,
                             [&](SkillId skill) { return knows(world.content, worker, skill); })) {
        return Why::untaught;
    }
    if (!is_in_season(world, action)) {
        return Why::out_of_season;
    }
    const Vec2 place = world.place_of(person);
    if (action.deed == Deed::reap && !ground_reaped(world, world.content.id_of(action), place)) {
        return Why::no_plenty;
    }
    switch (action.needs) {
    case Circumstance::snow:
        return world.frost_at(place).has_snow() || world.land.biome_at(place).icy ? Why::none
                                                                                  : Why::no_snow;
    case Circumstance::cave:
        return world.land.caves().over(place) != nullptr ? Why::none : Why::no_cave;
    case Circumstance::night:
        return is_dark(world.now, place) ? Why::none : Why::no_night;
    case Circumstance::company:
        return has_company(world, person) ? Why::none : Why::no_company;
    case Circumstance::thaw:
        return world.frost_at(place).is_frozen() ? Why::frozen_ground : Why::none;
    case Circumstance::rite:
        return is_rite_on(world, person, action) ? Why::none : Why::needless;
    case Circumstance::grief:
        return stirred(world, world.people[person], Emotion::grief) != nullptr ? Why::none
                                                                               : Why::needless;
    case Circumstance::childhood:
        return is_child(world, world.people[person]) ? Why::none : Why::needless;
    case Circumstance::none:
        break;
    }
    return Why::none;
}

} // namespace ochre
