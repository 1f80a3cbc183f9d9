#include "sim/minds/planning/planner.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/actions/workmanship.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/minds/planning/prospects.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/carcasses.hpp"
#include <boost/container/flat_map.hpp>

namespace ochre {
namespace {

using Kind = PlanStep::Kind;

constexpr Turns usual_hunt = 2 * one_hour;
/// Bounds the search, whatever the mods.
constexpr int most_tries = 4000;

int divided_up(int wanted, int each) {
    return (wanted + each - 1) / each;
}

/// A plan so far, and how things would stand after it. It is copied to try each alternative.
struct Sketch {
    std::vector<PlanStep> steps;
    /// In hand, and not yet spoken for.
    boost::container::flat_map<ItemId, int> free;
    /// Made or fetched along the way, and so there to serve as tools and workplaces.
    std::vector<ItemId> made;
    std::vector<StructureId> built;
    /// Of what others hold, what is spoken for.
    boost::container::flat_map<std::pair<EntityId, ItemId>, int> claimed;
    /// Left over on the kills that are planned.
    int kills = 0;
    boost::container::flat_map<ItemId, int> cut;
    ItemId hauled;
    Vec2 site;
};

/// A depth-first search that tries the quickest way first. Each function extends the sketch, or
/// gives what is lacking, after which the sketch is not to be used.
class Planner {
public:
    Planner(const World& world, EntityId id, Prospects& prospects)
        : world_(world), content_(world.content), recipes_(content_.recipes), id_(id),
          person_(world.people[id]), prospects_(prospects) {}

    Plan plan(const Task& task, bool afresh) {
        untaken_ = afresh ? task.item : ItemId{};
        for (const Lot& lot : person_.carried) {
            int& free = sketch_.free[lot.item];
            free = std::min(largest_stack, free + lot.count);
        }
        Refusal missing;
        if (!task.action && !task.item) {
            missing = {Why::no_recipe};
        } else if (!task.action) {
            missing = need({task.item, task.count});
        } else if (!task.item) {
            missing = perform(content_[task.action], task.count, {}, task.target);
        } else {
            missing = top_up(content_[task.action],
                             {task.item, task.count - count_of(person_, task.item)});
        }
        return missing ? Plan{.missing = missing}
                       : Plan{std::move(sketch_.steps), {}, sketch_.hauled, sketch_.site};
    }

private:
    /// Tries each option in turn. If none works, gives what the first lacked.
    Refusal first_of(const auto& options, Refusal otherwise, const auto& attempt) {
        bool explained = false;
        for (const auto& option : options) {
            if (++tries_ > most_tries) {
                break;
            }
            Sketch before = sketch_;
            const Refusal missing = attempt(option);
            if (!missing) {
                return {};
            }
            sketch_ = std::move(before);
            if (!explained && missing.why != Why::no_recipe) {
                otherwise = missing;
                explained = true;
            }
        }
        return otherwise;
    }

    /// Makes what is lacking in one way. What that leaves in a store is collected.
    Refusal top_up(const Action& action, Stack lack) {
        lack.count -= action.unattended_h > 0 ? claim_held(lack) : 0;
        lack.count -= claim_batches(lack.item, lack.count, action.takes_seasons());
        return lack.count > 0 ? make(action, lack) : Refusal();
    }

    Refusal need(Stack stack) {
        int& free = sketch_.free[stack.item];
        const int had = std::min(free, stack.count);
        free -= had;
        stack.count -= had;
        stack.count -= stack.count > 0 && stack.item != untaken_ ? claim_held(stack) : 0;
        stack.count -= claim_batches(stack.item, stack.count, false);
        if (stack.count == 0) {
            return {};
        }
        if (const auto known = hopeless_.find(stack.item); known != hopeless_.end()) {
            return known->second;
        }
        const Refusal unmade{.why = Why::no_recipe, .stack = stack};
        if (contains(making_, stack.item)) {
            ++circles_;
            return unmade;
        }
        const std::size_t doubts = doubtful_.size();
        const int circles = circles_;
        making_.push_back(stack.item);
        const Refusal missing = first_of(ways_to(stack), unmade, [&](ActionId way) {
            return content_[way].takes_seasons() ? await_or_begin(content_[way], stack)
                                                 : make(content_[way], stack);
        });
        making_.pop_back();
        // What failed by leading in a circle is hopeless only while all that it led back to is.
        if (missing) {
            hopeless_.emplace(stack.item, missing);
        }
        if (missing && circles != circles_) {
            doubtful_.push_back(stack.item);
        }
        for (; !missing && doubtful_.size() > doubts; doubtful_.pop_back()) {
            hopeless_.erase(doubtful_.back());
        }
        return missing;
    }

    /// Only a player's plan counts on what takes seasons: a mind's jobs see to that, in good time.
    Refusal await_or_begin(const Action& action, Stack lack) {
        if (world_.mode_of(id_) == Mode::mind) {
            return {.why = Why::no_recipe, .stack = lack};
        }
        lack.count -= claim_batches(lack.item, lack.count, true);
        return lack.count > 0 ? make(action, lack) : Refusal();
    }

    /// Gives how many of those `there` were claimed.
    int claim(Kind kind, EntityId holder, Stack wanted, int there, Turns wait) {
        if (there <= 0 || wanted.count <= 0) {
            return 0;
        }
        int& claimed =
            sketch_.claimed[{kind == Kind::take ? holder : EntityId{holder.index, 0}, wanted.item}];
        const int count = std::clamp(there - claimed, 0, wanted.count);
        if (count > 0) {
            claimed += count;
            sketch_.made.push_back(wanted.item);
            sketch_.steps.push_back(
                {kind, {}, wanted.item, count, holder, wait + prospects_.walk_to(holder)});
        }
        return count;
    }

    int claim_held(Stack wanted) {
        int got = 0;
        for (const EntityId holder : prospects_.holders()) {
            got += claim(Kind::take, holder, {wanted.item, wanted.count - got},
                         prospects_.spare(holder, wanted.item), {});
        }
        return got;
    }

    /// Unless they are `patient`, only those that will soon be ready.
    int claim_batches(ItemId item, int wanted, bool patient) {
        int got = 0;
        for (const auto& [holder, store] : world_.stores) {
            int coming = 0;
            Turns last = world_.now;
            for (const Batch& batch : store.batches) {
                if (const int count = count_in(batch.outputs, item);
                    count > 0 &&
                    (patient ||
                     batch.ready_at < world_.now + span_of(Action::long_wait_h, one_hour))) {
                    coming += count;
                    last = std::max(last, batch.ready_at);
                }
            }
            if (coming > 0 && std::ranges::count(prospects_.holders(), holder) > 0) {
                got += claim(Kind::wait, holder, {item, wanted - got}, coming, last - world_.now);
            }
        }
        return got;
    }

    /// The work that it would take, allowing for what is in hand. Nobody fells a tree just for its
    /// twigs.
    double guess_s(const Action& action, int rounds) {
        double cost = recipes_.action_s[content_.id_of(action)] * rounds *
                      (action.deed == Deed::none ? 1 : 3);
        for (const Stack& input : action.inputs) {
            const int had = std::min(sketch_.free[input.item], input.count * rounds);
            cost -= had > 0 ? had * std::min(1e6, recipes_.item_s[input.item]) : 0;
        }
        for (const TagId tag : action.tools) {
            cost += has_tool(tag) || recipes_.tools[tag].empty()
                        ? 0
                        : recipes_.item_s[recipes_.tools[tag].front()];
        }
        return cost + (action.on == On::structure && !has_workplace(action) ? 3600 : 0);
    }

    /// Quickest first.
    std::vector<ActionId> ways_to(Stack stack) {
        std::vector<std::pair<double, ActionId>> ranked;
        for (const ActionId id : recipes_.makers[stack.item]) {
            const Action& action = content_[id];
            const int rounds = divided_up(stack.count, count_in(action.outputs, stack.item));
            if (recipes_.action_s[id] < out_of_reach) {
                // What can't be done at all comes last, so that it is the reason only if it is the
                // only way.
                const bool known = knows_how(world_, person_, action) &&
                                   (action.deed != Deed::reap ||
                                    check_circumstance(world_, id_, action) == Why::none);
                ranked.emplace_back(
                    known ? guess_s(action, rounds) +
                                (action.takes_seasons() ? 3600 * action.unattended_h : 0)
                          : out_of_reach,
                    id);
            }
        }
        std::ranges::sort(ranked);
        std::vector<ActionId> ways(ranked.size());
        std::ranges::transform(ranked, ways.begin(), [](const auto& way) { return way.second; });
        return ways;
    }

    Refusal make(const Action& action, Stack stack) {
        const int each = count_in(action.outputs, stack.item);
        if (each == 0) {
            return {Why::invalid};
        }
        const int rounds = divided_up(stack.count, each);
        if (const Refusal missing = perform(action, rounds, stack, {})) {
            return missing;
        }
        for (const Stack& output : action.outputs) {
            // A carcass may not have all that the action can cut.
            if (action.on != On::carcass) {
                sketch_.free[output.item] +=
                    output.count * rounds - (output.item == stack.item ? stack.count : 0);
            }
            sketch_.made.push_back(output.item);
        }
        if (action.unattended_h > 0) {
            sketch_.steps.push_back({.kind = Kind::wait,
                                     .item = stack.item,
                                     .count = stack.count,
                                     .time = span_of(action.unattended_h, one_hour)});
        }
        return {};
    }

    Refusal perform(const Action& action, int rounds, Stack wanted, Target target) {
        constexpr int most_rounds = 1000;
        rounds = std::min(rounds, most_rounds);
        if (const Refusal missing = find_place(action, target)) {
            return missing;
        }
        if (const Refusal missing = action.builds ? claim_site(action, target) : Refusal()) {
            return missing;
        }
        for (const TagId tag : action.tools) {
            if (const Refusal missing = need_tool(tag)) {
                return missing;
            }
        }
        // What is fleeting, such as an ember, is got last.
        for (const bool fleeting : {false, true}) {
            for (const Stack& input : action.inputs) {
                if (const Refusal missing =
                        content_[input.item].fleeting == fleeting
                            ? need({input.item, std::min(largest_stack, input.count * rounds)})
                            : Refusal()) {
                    return missing;
                }
            }
            if (const Refusal missing =
                    fleeting ? Refusal() : bring_about_place(action, wanted, target)) {
                return missing;
            }
        }
        add_rounds(action, rounds, target);
        return {};
    }

    /// A boat needs a site by the water. What is heavy, and lies at the site, is as good as in
    /// hand.
    Refusal claim_site(const Action& action, const Target& target) {
        const auto heavy = std::ranges::find_if(
            action.inputs, [&](const Stack& input) { return is_heavy(world_, input.item); });
        const bool floats = content_[action.builds].hull.length_m > 0;
        if (heavy == action.inputs.end() && !floats) {
            return {};
        }
        const std::optional<Spot> stage = spot_of(world_, target);
        const std::optional<Vec2> site = stage ? stage->place : site_to_build(world_, id_, action);
        if (!site) {
            return {floats ? Why::far_from_water : Why::no_room};
        }
        if (heavy != action.inputs.end()) {
            for (const EntityId pile : piles_at(world_, *site, heavy->item)) {
                int& claimed = sketch_.claimed[{pile, heavy->item}];
                sketch_.free[heavy->item] += world_.loose[pile].lot.count - claimed;
                claimed = world_.loose[pile].lot.count;
            }
            sketch_.hauled = heavy->item;
            sketch_.site = *site;
        }
        return {};
    }

    void add_rounds(const Action& action, int rounds, const Target& target) {
        const ActionId id = content_.id_of(action);
        const Turns each = span_of(1 / chance_of_success(content_, person_, action),
                                   round_length(world_, person_, action));
        if (action.builds) {
            sketch_.built.push_back(action.builds);
        }
        // All of one thing is gathered on one trip.
        const auto earlier = std::ranges::find_if(sketch_.steps, [&](const PlanStep& step) {
            return step.kind == Kind::act && step.action == id && action.on == On::feature &&
                   action.inputs.empty();
        });
        if (earlier != sketch_.steps.end()) {
            earlier->count += rounds;
            earlier->time += rounds * each;
        } else {
            sketch_.steps.push_back(
                {Kind::act, id, {}, rounds, target, rounds * each + prospects_.walk_to(target)});
        }
    }

    bool has_tool(TagId tag) const {
        return tool_with(content_, person_, tag) != nullptr ||
               std::ranges::any_of(sketch_.made,
                                   [&](ItemId item) { return contains(content_[item].tags, tag); });
    }

    Refusal need_tool(TagId tag) {
        if (has_tool(tag)) {
            return {};
        }
        // One that can be fetched comes first, then one that they would carry anyway, then one that
        // lasts.
        std::vector<ItemId> tools = recipes_.tools[tag];
        std::ranges::stable_sort(tools, {}, [&](ItemId tool) {
            const bool near = std::ranges::any_of(prospects_.holders(), [&](EntityId holder) {
                return prospects_.spare(holder, tool) > 0;
            });
            const Item& item = content_[tool];
            return std::tuple(!near, item.keep == 0, item.lasts_h > 0 && item.lasts_h < 5);
        });
        return first_of(tools, {Why::needs_tool, tag}, [&](ItemId tool) {
            const Refusal missing = need({tool, 1});
            ++sketch_.free[tool];
            return missing;
        });
    }

    /// The checks that nothing can be done about, which come first as they are the quickest.
    Refusal find_place(const Action& action, Target& target) {
        if (const Why why = check_circumstance(world_, id_, action); why != Why::none) {
            return {.why = why,
                    .action = why == Why::undiscovered ? content_.id_of(action) : ActionId{}};
        }
        if (action.on == On::self || action.on == On::carcass || target != Target()) {
            return {};
        }
        target = prospects_.target_for(action);
        if (target != Target() || (action.on == On::structure && action.deed == Deed::none)) {
            return {};
        }
        return action.on == On::feature || !action.tag ? prospects_.lack_of(action)
                                                       : Refusal{Why::needs_target, action.tag};
    }

    bool has_workplace(const Action& action) {
        return prospects_.target_for(action) != Target() ||
               std::ranges::any_of(sketch_.built, [&](StructureId id) {
                   return content_[id].may_serve_as(action.tag);
               });
    }

    Refusal bring_about_place(const Action& action, Stack wanted, Target& target) {
        if (target != Target()) {
            return {};
        }
        if (action.on == On::carcass) {
            return need_carcass(action, wanted.item ? wanted : action.outputs.front(), target);
        }
        if (action.on != On::structure || has_workplace(action)) {
            return {};
        }
        if (contains(building_, action.tag)) {
            ++circles_;
            return {Why::no_recipe};
        }
        std::vector<ActionId> ways;
        for (const Structure& structure : content_.all<Structure>()) {
            if (structure.may_serve_as(action.tag) &&
                (action.unattended_h == 0 || structure.batches > 0)) {
                std::ranges::copy(recipes_.builders[content_.id_of(structure)],
                                  std::back_inserter(ways));
            }
        }
        std::ranges::stable_sort(ways, {}, [&](ActionId way) { return guess_s(content_[way], 1); });
        building_.push_back(action.tag);
        const Refusal missing = first_of(ways, {Why::needs_target, action.tag}, [&](ActionId way) {
            return perform(content_[way], 1, {}, {});
        });
        building_.pop_back();
        return missing;
    }

    bool is_equipped_for(const Action& action) const {
        return !action.tools.empty() &&
               std::ranges::all_of(action.tools, [&](TagId tag) { return has_tool(tag); });
    }

    Refusal need_carcass(const Action& action, Stack wanted, Target& target) {
        int& cut = sketch_.cut[wanted.item];
        if (const EntityId carcass = prospects_.carcass_for(action, wanted.item)) {
            int& claimed = sketch_.claimed[{carcass, wanted.item}];
            const int count = std::clamp(left_on(world_.carcasses[carcass], wanted.item) - claimed,
                                         0, wanted.count);
            claimed += count;
            wanted.count -= count;
            target = count > 0 ? Target(carcass) : Target();
        }
        if (wanted.count == 0) {
            return {};
        }
        if (const int each = prospects_.yield_of_game(action, wanted.item, false); each > 0) {
            cut += wanted.count;
            return hunt(action, wanted.item, divided_up(cut, each) - sketch_.kills);
        }
        const int each = prospects_.yield_of_game(action, wanted.item, true);
        return each > 0 ? fish(divided_up(wanted.count, each))
                        : Refusal{.why = Why::no_game, .stack = wanted};
    }

    Refusal hunt(const Action& action, ItemId item, int kills) {
        const ItemId weapon = hunting_weapon(content_);
        if (!weapon) {
            return {.why = Why::no_game, .stack = {item, 1}};
        }
        if (count_of(person_, weapon) == 0 && !contains(sketch_.made, weapon)) {
            if (const Refusal missing = need({weapon, 1})) {
                return missing;
            }
        }
        if (kills > 0) {
            sketch_.kills += kills;
            sketch_.steps.push_back(
                {Kind::hunt, content_.id_of(action), item, kills, {}, kills * usual_hunt});
        }
        return {};
    }

    /// By the best of the ways for which they have the gear, or else the plainest.
    Refusal fish(int catches) {
        std::vector<ActionId> ways;
        for (const Action& way : content_.all<Action>()) {
            if (way.deed == Deed::fish && way.inputs.empty()) {
                ways.push_back(content_.id_of(way));
            }
        }
        std::ranges::stable_sort(ways, {}, [&](ActionId way) {
            return std::pair(is_equipped_for(content_[way]) ? -content_[way].luck : 0,
                             recipes_.action_s[way]);
        });
        return first_of(ways, {Why::no_fish}, [&](ActionId way) {
            const Action& action = content_[way];
            const double bite =
                knows_how(world_, person_, action) ? prospects_.chance_of_bite(action) : 0;
            const Refusal missing = bite > 0 ? perform(action, 1, {}, {}) : Refusal{Why::no_fish};
            if (!missing) {
                sketch_.steps.back().time +=
                    span_of(catches / bite - 1, round_length(world_, person_, action));
            }
            return missing;
        });
    }

    const World& world_;
    const Content& content_;
    const Recipes& recipes_;
    EntityId id_;
    const Person& person_;
    Prospects& prospects_;
    Sketch sketch_;
    ItemId untaken_;
    /// The goals on the way down to here, and how often one has been met again.
    std::vector<ItemId> making_;
    std::vector<TagId> building_;
    int circles_ = 0;
    boost::container::flat_map<ItemId, Refusal> hopeless_;
    std::vector<ItemId> doubtful_;
    int tries_ = 0;
};

} // namespace

Turns Plan::time() const {
    Turns sum;
    for (const PlanStep& step : steps) {
        sum += step.time;
    }
    return sum;
}

Plan plan_task(const World& world, EntityId person, const Task& task, bool afresh) {
    if (task.action && world.content.is_absent(task.action)) {
        return {.missing = {Why::needless}};
    }
    Prospects prospects(world, person);
    return Planner(world, person, prospects).plan(task, afresh);
}

Plan plan_afresh(const World& world, EntityId person, Stack stack, Prospects& prospects) {
    return Planner(world, person, prospects).plan({.item = stack.item, .count = stack.count}, true);
}

Task quickest_way_to_build(const World& world, EntityId person, StructureId structure) {
    Task best;
    Turns least = never + one_turn;
    for (const ActionId way : world.content.recipes.builders[structure]) {
        const Plan plan = plan_task(world, person, {.action = way});
        if (const Turns time = plan.missing ? never : plan.time(); time < least) {
            least = time;
            best.action = way;
        }
        if (plan.steps.size() == 1) {
            break;
        }
    }
    return best;
}

std::optional<Vec2> site_to_build(const World& world, EntityId person, const Action& action) {
    const Vec2 camp = world.camp_of(person);
    for (const EntityId member : world.band_of(person).members) {
        for (const Unfinished& work : world.people[member].unfinished) {
            if (work.action == world.content.id_of(action) && work.site &&
                distance(*work.site, camp) < (world.content[action.builds].wards_m > 0
                                                  ? 1
                                                  : 3 * world.balance.minds.reach_m) &&
                check_site(world, *work.site, action.builds) == Why::none) {
                return work.site;
            }
        }
    }
    return site_for(world, camp, action.builds);
}

} // namespace ochre
