#include "sim/actions/checks.hpp"

#include "sim/actions/deeds.hpp"
#include "sim/actions/rowing.hpp"
#include "sim/actions/targets.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/inventory.hpp"
#include "sim/surroundings.hpp"
#include "sim/things/things.hpp"

namespace ochre {
namespace {

/// A fire holds this many times the fuel that it starts with.
constexpr double most_fuel = 3;
constexpr double reaches_down_m = 1.8;
constexpr double works_by_light = 0.01;

Refusal check_means(const Content& content, const Person& person, const Action& action) {
    for (const TagId tool : action.tools) {
        if (!tool_with(content, person, tool)) {
            return {.why = Why::needs_tool, .tag = tool};
        }
    }
    for (const Stack& input : action.inputs) {
        if (count_of(person, input.item) < input.count) {
            return {.why = Why::needs_item, .stack = input};
        }
    }
    return {};
}

Refusal lack_of_target(const Action& action) {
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
                       action.handler == Handler::restore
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
        return depth_m > reaches_down_m + world.bodies[id].dive_m ? Why::too_deep : Why::none;
    }
    case On::carried:
        return count_of(world.people[id], std::get<ItemId>(target)) > 0 ? Why::none : Why::no_food;
    default:
        return Why::none;
    }
}

bool has_room(const World& world, EntityId person, StructureId structure) {
    const Vec2 site = building_site(world, person, structure);
    const double radius = world.content[structure].radius_m;
    const double depth_m = world.land.water_depth(site);
    return (world.content[structure].trap.in_water ? depth_m > 0 && depth_m < deepest_wade_m
                                                   : depth_m == 0) &&
           clear_of_solids(world.land, site, world.land.terrain().ground(site), radius) == site &&
           std::ranges::none_of(world.carcasses,
                                [&](const auto& row) {
                                    return distance(site, world.place_of(row.id)) <
                                           radius + world.species_of(row.id).radius_m;
                                }) &&
           std::ranges::none_of(world.built, [&](const auto& row) {
               return !is_ashes(world, row.component) && crowds(world, site, structure, row.id);
           });
}

/// Fire can be made by touch.
bool is_too_dark(const World& world, EntityId id, const Action& action) {
    const bool makes_light =
        action.deed == Deed::kindle || (action.builds && world.content[action.builds].light_m > 0);
    const Vec2 place = world.place_of(id);
    return action.handler == Handler::work && action.on == On::self && !makes_light &&
           world.land.caves().over(place) != nullptr && light_at(world, place) < works_by_light;
}

Why check_use(const World& world, EntityId id, const Action& action, const Target& target) {
    const Person& person = world.people[id];
    if (action.handler == Handler::row) {
        return check_rowing(world, id, action, target);
    }
    if (is_too_dark(world, id, action)) {
        return Why::too_dark;
    }
    if (action.handler == Handler::eat) {
        // Not when more than half of it would go to waste.
        const double half = world.content[std::get<ItemId>(target)].food / 2;
        return person.needs[Need::food] + half > full_need ? Why::not_hungry : Why::none;
    }
    if (action.handler == Handler::restore && action.need != Need::rest &&
        person.needs[action.need] >= full_need) {
        return action.need == Need::water ? Why::not_thirsty : Why::not_hungry;
    }
    if (action.fuel_h > 0) {
        const Built& fire = world.built[std::get<EntityId>(target)];
        const double hours = ratio(fire.burns_until - world.now, one_hour) + action.fuel_h;
        if (hours > most_fuel * world.content[fire.structure].burns_h) {
            return Why::fire_full;
        }
    }
    return action.builds && !has_room(world, id, action.builds)
               ? Why::no_room
               : check_deed(world, id, action, target);
}

} // namespace

Refusal can_start(const World& world, EntityId person, ActionId action, const Target& target) {
    if (!world.people.has(person) || !action) {
        return {Why::invalid};
    }
    const Creature& creature = world.creatures[person];
    if (!creature.alive()) {
        return {Why::dead};
    }
    if (creature.attack || creature.is_surprised(world.now) ||
        world.bodies[person].support == Support::air) {
        return {Why::busy};
    }
    const Action& work = world.content[action];
    return can_continue(world, person, work,
                        target == Target() ? target_at_hand(world, person, work) : target);
}

Refusal can_continue(const World& world, EntityId person, const Action& action,
                     const Target& target) {
    // That there is no call for it comes before any lack of means.
    if (action.handler == Handler::row && suits(world, action, target) &&
        check_rowing(world, person, action, target) == Why::needless) {
        return {Why::needless};
    }
    if (const Refusal refusal = check_means(world.content, world.people[person], action)) {
        return refusal;
    }
    // A swimmer can only make for somewhere else, drink, or take what floats by.
    if ((action.on == On::self || action.on == On::carried) && is_afloat(world, person)) {
        return {Why::swimming};
    }
    if (!suits(world, action, target)) {
        return lack_of_target(action);
    }
    const Why supply = check_supply(world, person, action, target);
    return {supply != Why::none ? supply : check_use(world, person, action, target)};
}

Vec2 building_site(const World& world, EntityId person, StructureId structure) {
    const double ahead = world.content[structure].radius_m + 1.5;
    return kept_on_continent(world.place_of(person) + world.bodies[person].forward() * ahead);
}

bool crowds(const World& world, Vec2 site, StructureId structure, EntityId other) {
    const double radii =
        world.content[structure].radius_m + world.content[world.built[other].structure].radius_m;
    return distance(site, world.place_of(other)) < radii + 1.5;
}

} // namespace ochre
