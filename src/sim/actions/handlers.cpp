#include "sim/actions/handlers.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/handwork.hpp"
#include "sim/actions/rowing.hpp"
#include "sim/actions/targets.hpp"
#include "sim/actions/workmanship.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/body/reserves.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// The AI looks up from long work this often, to see to its needs.
constexpr Turns longest_unbroken_work = one_hour;

void fill(Person& person, Need need, double amount) {
    person.needs[need] = std::min(full_need, person.needs[need] + amount);
}

void eat(World& world, EntityId id, ItemId food) {
    Person& person = world.people[id];
    const Item& item = world.content[food];
    const double decay = take_from(person.carried, {food, 1}).front().decay;
    world.ledger.debit(Stack{food, 1});
    const double kcal = usable_kcal(world, person, item);
    person.physique.protein_kcal += std::max(0.0, kcal - item.kcal * (1 - item.lean));
    fill(person, Need::food, kcal / kcal_per_point);
    restore_by_eating(world, id, food);
    world.report(id, event::Ate{{food, 1}, kcal});
    fill(person, Need::water, item.water);
    take_effect(world, id, item.effect);
    Dice dice = world.dice(id, "meal");
    take_risk(world, id, item.risk, dice);
    take_risk(world, id, Trouble::stale_food,
              item.fleeting ? 0 : 0.6 * (decay - world.balance.body.stale_from), dice);
}

void pick_up(World& world, EntityId id, EntityId thing) {
    gain(world, id,
         remove_from(world, thing, 0, room_in_pack(world, id, world.loose[thing].lot.item)));
}

/// Whether restoring would end on this turn, with the need at this level.
bool is_restored(const Action& action, const Activity& activity, Turns turn, double level,
                 Vec2 place) {
    return turn - activity.since >= span_of(action.duration_s, one_second) &&
           (!action.until_full || level >= full_need) &&
           (action.posture != Posture::sleep || !is_dark(turn, place) ||
            turn - activity.since > one_day);
}

Step restore(World& world, EntityId id, const Action& action, Activity& activity) {
    // From a deck that moves, the water underfoot will do.
    if (action.on == On::water && world.riders.has(id) &&
        suits(world, action, world.place_of(id))) {
        activity.target = world.place_of(id);
    }
    // Water stays where it is, and is slow to look for.
    if ((action.on != On::water && !suits(world, action, activity.target)) ||
        !is_within_reach(world, id, action, activity.target)) {
        return {.refusal = {Why::nothing_there}};
    }
    Person& person = world.people[id];
    fill(person, action.need, action.amount);
    const bool done =
        is_restored(action, activity, activity.due, person.needs[action.need], world.place_of(id));
    if (action.on == On::water && activity.due == activity.since + Turns{action.every_turns}) {
        Dice dice = world.dice(id, "water");
        take_risk(world, id, world.land.biome_at(world.place_of(id)).water_risk, dice);
    }
    if (done) {
        world.report(id, fact::RoundDone{activity.action});
    }
    activity.due += Turns{action.every_turns};
    return {.finished = done};
}

/// The turn on which restoring will end if nothing comes between.
Turns restored_at(const World& world, EntityId id, const Action& action, const Activity& activity) {
    const Turns every{action.every_turns};
    const double lack = action.until_full ? full_need - world.people[id].needs[action.need] : 0;
    const Turns filling = -floor_of(-lack / action.amount) * every;
    Turns end = activity.since + std::max({every, filling, span_of(action.duration_s, one_second)});
    while (!is_restored(action, activity, end, full_need, world.place_of(id))) {
        end += std::max(every, 5 * one_minute);
    }
    return end;
}

/// Takes up the share of the round that has been done before. Work that has a site is anyone's.
double resume_progress(World& world, EntityId id, const Activity& activity) {
    for (const EntityId member : world.band_of(id).members) {
        std::vector<Unfinished>& left = world.people[member].unfinished;
        const auto kept = std::ranges::find_if(left, [&](const Unfinished& work) {
            return work.action == activity.action &&
                   (work.site && activity.site ? distance(*work.site, *activity.site) < same_site_m
                                               : member == id);
        });
        if (kept != left.end()) {
            const double share = kept->share;
            left.erase(kept);
            return share;
        }
    }
    return 0;
}

} // namespace

void plan_round(World& world, EntityId person, Activity& activity) {
    const Action& action = world.content[activity.action];
    activity.since = activity.due;
    if (action.handler == Handler::restore) {
        activity.until = restored_at(world, person, action, activity);
        activity.due += Turns{action.every_turns};
    } else if (action.handler == Handler::row) {
        activity.until = activity.since + rowing_time(world, person, action, activity.target);
        activity.due += one_turn;
    } else {
        const Turns length = round_length(world, world.people[person], action);
        if (action.builds || action.on == On::feature || action.on == On::carcass ||
            (action.on == On::structure && action.deed != Deed::none)) {
            activity.site = site_of(world, person, action, activity.target);
        }
        const Turns done = span_of(resume_progress(world, person, activity), length);
        activity.since = std::max(Turns{}, activity.due - std::min(length - one_turn, done));
        activity.until = activity.since + length;
        const bool in_stints =
            !world.is_steered(person) &&
            activity.until - activity.due > longest_unbroken_work + 20 * one_minute;
        activity.due = in_stints ? activity.due + longest_unbroken_work : activity.until;
        await_strokes(world, person, activity);
    }
}

void keep_progress(const Content& content, Person& worker, Turns now) {
    constexpr std::size_t most_kept = 16;
    const auto& activity = worker.activity;
    if (!activity || activity->approaching || content[activity->action].handler != Handler::work ||
        now <= activity->since) {
        return;
    }
    if (worker.unfinished.size() >= most_kept) {
        worker.unfinished.erase(worker.unfinished.begin());
    }
    worker.unfinished.push_back(
        {activity->action,
         std::min(1.0, ratio(now - activity->since, activity->until - activity->since)),
         activity->site});
}

Step run_handler(World& world, EntityId person, Activity& activity) {
    const Action& action = world.content[activity.action];
    if (action.handler == Handler::restore) {
        return restore(world, person, action, activity);
    }
    if (const Refusal refusal = can_continue(world, person, action, activity.target)) {
        return {.refusal = refusal};
    }
    if (action.handler == Handler::row) {
        return row_on(world, person, action, activity);
    }
    if (activity.due < activity.until) {
        activity.due = activity.until;
        return {.breaks_off = !world.is_steered(person)};
    }
    bool succeeds = true;
    if (action.handler == Handler::work) {
        succeeds = finish_round(world, person, action, activity.target, touch_of(world, activity));
    } else if (action.handler == Handler::eat) {
        eat(world, person, std::get<ItemId>(activity.target));
    } else if (action.handler == Handler::pick_up) {
        pick_up(world, person, std::get<EntityId>(activity.target));
    }
    if (succeeds) {
        world.report(person, fact::RoundDone{activity.action});
    }
    if (succeeds && action.scripted) {
        const EntityId* other = std::get_if<EntityId>(&activity.target);
        const std::optional<Spot> spot =
            other == nullptr ? spot_of(world, activity.target) : std::nullopt;
        world.report(person, event::Worked{other != nullptr ? *other : EntityId{}, activity.action,
                                           spot ? std::optional(spot->place) : std::nullopt});
    }
    const bool again =
        activity.rounds == 0
            ? action.repeats
            : activity.rounds > 1 && world.now < activity.began + longest_unbroken_work;
    activity.rounds = std::max(0, activity.rounds - 1);
    if (!again || can_continue(world, person, action, activity.target)) {
        return {.finished = true};
    }
    plan_round(world, person, activity);
    return {};
}

} // namespace ochre
