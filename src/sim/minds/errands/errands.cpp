#include "sim/minds/errands/errands.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/hunting.hpp"
#include "sim/minds/planning/prospects.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/way_round.hpp"
#include "sim/queries/zones.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

constexpr Turns handing_over = 3 * one_second;

bool leads_into_danger(const World& world, EntityId person, const Target& target) {
    const std::optional<Spot> spot =
        world.fortune.zones.empty() ? std::nullopt : spot_of(world, target);
    return spot && !world.is_directed(person) &&
           zone_over(world, spot->place, zone_berth_m) != nullptr;
}

bool balks_at(const World& world, EntityId person, Vec2 place) {
    return leads_into_danger(world, person, place) ||
           (!world.is_directed(person) && keeps_out_of_flood(world, person, place));
}

/// From the side that it is to open to, if they can: the fire's, or for a pen the herds'.
std::optional<Vec2> stand_to_build(const World& world, EntityId person, Vec2 site,
                                   const Structure& kind) {
    const Vec2 camp = world.camp_of(person);
    Vec2 side = unit((distance(site, camp) < 1 ? world.place_of(person) : camp) - site);
    if (const std::optional<GroundKey> key =
            kind.trap.pens > 0 ? ground_at_camp(world, world.band_of(person)) : std::nullopt) {
        side = ground_of(world, *key).value_or(Ground{}).along * -1;
    } else if (kind.trap.in_water) {
        side = world.land.terrain().landward(site);
    }
    side = side * (kind.radius_m + 1.5);
    for (const double angle : {0.0, 0.3, -0.3, 0.7, -0.7, 1.5, -1.5, 2.3, -2.3, 3.1}) {
        if (const Vec2 stand = site + turned(side, angle);
            free_place_by(world, person, stand) == stand && !is_screened(world, stand, site) &&
            open_water_depth(world, stand) == 0) {
            return stand;
        }
    }
    return std::nullopt;
}

bool is_built_on_the_spot(const World& world, EntityId person, const Action& action) {
    const Structure& structure = world.content[action.builds];
    const bool begun = std::ranges::count(world.people[person].unfinished,
                                          world.content.id_of(action), &Unfinished::action) > 0;
    return structure.on_wall || structure.joins ||
           (structure.trap.to_kg > 0 && !begun && !structure.trap.in_water &&
            structure.trap.pens == 0);
}

struct Layout {
    Vec2 site;
    Vec2 stand;
};

/// None if there is no room for it, or they wouldn't go there.
std::optional<Layout> lay_out(const World& world, EntityId person, const Action& action) {
    const std::optional<Vec2> site = site_to_build(world, person, action);
    const std::optional<Vec2> stand =
        site ? stand_to_build(world, person, *site, world.content[action.builds]) : std::nullopt;
    if (!site || !stand || shuns(world, person, *stand)) {
        return std::nullopt;
    }
    return Layout{*site, *stand};
}

bool build_at_camp(World& world, EntityId person, const Action& action) {
    const ActionId id = world.content.id_of(action);
    if (is_built_on_the_spot(world, person, action)) {
        return start_errand(world, person, id, {});
    }
    const bool in_hand = std::ranges::any_of(world.band_of(person).members, [&](EntityId other) {
        const auto& activity = world.people[other].activity;
        return activity && world.content[activity->action].builds == action.builds;
    });
    const Vec2 here = world.place_of(person);
    const Refusal lack = can_continue(world, person, action, {});
    if (in_hand || lack.why == Why::needs_tool ||
        (lack.why == Why::needs_item && !is_heavy(world, lack.stack.item)) ||
        distance(here, world.camp_of(person)) > 4 * world.balance.minds.reach_m) {
        return false;
    }
    const std::optional<Layout> layout = lay_out(world, person, action);
    if (!layout) {
        return false;
    }
    if (distance(here, layout->stand) > 0.45) {
        return walk_to(world, person, layout->stand);
    }
    face(world, person, layout->site);
    return start_errand(world, person, id, {});
}

/// Once they have to drag it, they take it to the site and leave it there.
bool haul(World& world, EntityId person, const Plan& plan) {
    constexpr double leaves_within_m = 5;
    const Lots& carried = world.people[person].carried;
    const auto lot = std::ranges::find(carried, plan.hauled, &Lot::item);
    if (lot == carried.end() || plan.steps.size() < 2 || !burden_of(world, person).trails) {
        return false;
    }
    const Vec2 way = world.place_of(person) - plan.site;
    if (length(way) > leaves_within_m) {
        return walk_to(world, person, plan.site + unit(way) * (leaves_within_m - 1.5));
    }
    world.wake(Duty::think, person, world.now + handing_over);
    return !transfer(world, person, person, lot - carried.begin(), lot->count, {});
}

bool has_carcass(const World& world, EntityId person, ItemId item) {
    return std::ranges::any_of(world.carcasses, [&](const auto& row) {
        const Vec2 place = world.place_of(row.id);
        return count_in(row.component.left, item) > 0 &&
               distance(place, world.place_of(person)) < world.balance.minds.reach_m &&
               open_water_depth(world, place) == 0 && !is_too_high(world, person, place) &&
               !shuns(world, person, place);
    });
}

/// For one who stands in the water under a cliff, too tired to swim round it.
bool climb_ashore(World& world, EntityId person) {
    constexpr int most_plots = 8;
    const Vec2 here = world.place_of(person);
    const bool is_spent = world.people[person].needs[Need::rest] < world.balance.minds.wanting;
    for (int plots = 1; is_spent && plots <= most_plots; ++plots) {
        const Vec2 top = here + world.land.terrain().landward(here) * (plots * plot_m);
        if (const Going going = world.land.going_at(top);
            going.is_passable() && !going.wet && scramble_to(world, person, top)) {
            world.wake(Duty::think, person, world.bodies[person].until);
            return true;
        }
    }
    return false;
}

bool begin(World& world, EntityId person, const PlanStep& step) {
    switch (step.kind) {
    case PlanStep::Kind::take:
        return take(world, person, std::get<EntityId>(step.target), {step.item, step.count});
    case PlanStep::Kind::hunt:
        // What is on the ground is cut up before more is killed.
        return !has_carcass(world, person, step.item) &&
               begin_hunt(world, person, world.content[step.action].tag, step.item);
    case PlanStep::Kind::act: {
        const Action& action = world.content[step.action];
        if (action.builds && action.on == On::self) {
            return build_at_camp(world, person, action);
        }
        return start_errand(world, person, step.action, step.target,
                            action.handler == Handler::work ? step.count : 1);
    }
    default:
        return false;
    }
}

} // namespace

bool start_errand(World& world, EntityId person, ActionId action, const Target& target,
                  int rounds) {
    if (leads_into_danger(world, person, target)) {
        return false;
    }
    // A walk that is blocked at its first step has started and stopped already.
    const Refusal refusal = start_action(world, person, action, target, rounds);
    return refusal.why == Why::in_water ? wade_ashore(world, person)
                                        : !refusal && world.people[person].activity;
}

bool walk_to(World& world, EntityId person, Vec2 place, Gait gait) {
    return !has_reached(world, person, place) && !balks_at(world, person, place) &&
           !start_action(world, person, action_with(world.content, Handler::walk), place, 0,
                         gait) &&
           world.people[person].activity;
}

bool take_place(World& world, EntityId person, Vec2 place, Vec2 faces) {
    if (distance(world.place_of(person), place) > 0.8 && is_dry_land(world, place) &&
        walk_to(world, person, place)) {
        return true;
    }
    face(world, person, faces);
    return false;
}

bool is_at_leisure(Motive motive) {
    constexpr std::array motives{Motive::idle,     Motive::night,   Motive::kit,
                                 Motive::stores,   Motive::camp,    Motive::playing,
                                 Motive::grieving, Motive::harvest, Motive::gathering};
    return std::ranges::count(motives, motive) > 0;
}

bool take(World& world, EntityId person, EntityId holder, Stack stack) {
    if (world.loose.has(holder) && world.loose[holder].lot.count <= stack.count) {
        return start_errand(world, person, action_with(world.content, Handler::pick_up), holder);
    }
    const std::span<const Lot> lots = lots_in(world, holder);
    const auto lot = std::ranges::min_element(lots, {}, [&](const Lot& one) {
        return std::tuple(one.item != stack.item, one.worn, -one.decay);
    });
    const int had = count_of(world.people[person], stack.item);
    const Why why = transfer(world, person, holder, lot - lots.begin(), stack.count, person).why;
    if (why == Why::none) {
        world.report(person,
                     event::Gained{{stack.item, count_of(world.people[person], stack.item) - had}});
        world.wake(Duty::think, person, world.now + handing_over);
    }
    if (why != Why::too_far) {
        return why == Why::none;
    }
    const Vec2 there = world.place_of(holder);
    const Vec2 way = world.place_of(person) - there;
    return length(way) > hands_over_m && walk_to(world, person, there + unit(way) * 1.5);
}

bool wade_ashore(World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    for (int out_m = 5; out_m < 1000; out_m *= 2) {
        for (int side = 0; side < 8; ++side) {
            const Vec2 place =
                here + turned(world.land.terrain().landward(here), full_turn * side / 8) * out_m;
            if (world.land.terrain().relief(place).to_water_m > 2 &&
                open_water_depth(world, place) == 0) {
                return walk_to(world, person, place) || climb_ashore(world, person);
            }
        }
    }
    return false;
}

bool follow(World& world, EntityId person, const Plan& plan) {
    return (plan.hauled && haul(world, person, plan)) ||
           std::ranges::any_of(plan.steps,
                               [&](const PlanStep& step) { return begin(world, person, step); });
}

bool pursue(World& world, EntityId person, const Action& action) {
    const ActionId id = world.content.id_of(action);
    // Most often there is nothing to plan.
    if (action.on == On::self && !action.builds && start_errand(world, person, id, {})) {
        return true;
    }
    return follow(world, person, plan_task(world, person, {.action = id}));
}

bool pursue_on(World& world, EntityId person, ActionId action, const Target& target) {
    return start_errand(world, person, action, target, 1) ||
           follow(world, person, plan_task(world, person, {.action = action, .target = target}));
}

bool obtain(World& world, EntityId person, Stack stack) {
    return follow(world, person,
                  plan_task(world, person, {.item = stack.item, .count = stack.count}));
}

bool keep_supplied(World& world, EntityId person, Stack stack, Turns patience) {
    std::vector<Balk>& balks = world.people[person].mind.balks;
    std::erase_if(balks, [&](const Balk& balk) { return balk.until <= world.now; });
    if (std::ranges::count(balks, stack.item, &Balk::item) > 0) {
        return false;
    }
    if (obtain(world, person, stack)) {
        return true;
    }
    world.people[person].mind.balks.push_back({stack.item, world.now + patience});
    return false;
}

bool fetch(World& world, EntityId person, Stack stack) {
    const Prospects prospects(world, person);
    return std::ranges::any_of(prospects.holders(), [&](EntityId holder) {
        const int count = std::min(prospects.spare(holder, stack.item),
                                   stack.count - count_of(world.people[person], stack.item));
        return count > 0 && take(world, person, holder, {stack.item, count});
    });
}

bool put_up(World& world, EntityId person, StructureId structure) {
    const Task task = quickest_way_to_build(world, person, structure);
    const Plan plan = plan_task(world, person, task);
    // What they fetched for it, they would only put back.
    const bool is_in_vain = plan.steps.size() > 1 &&
                            !is_built_on_the_spot(world, person, world.content[task.action]) &&
                            !lay_out(world, person, world.content[task.action]);
    return !is_in_vain && follow(world, person, plan);
}

} // namespace ochre
