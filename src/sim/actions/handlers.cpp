#include "sim/actions/handlers.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/deeds.hpp"
#include "sim/actions/rowing.hpp"
#include "sim/actions/targets.hpp"
#include "sim/creatures/carcasses.hpp"
#include "sim/people/inventory.hpp"
#include "sim/things/things.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

void fill(Person& person, Need need, double amount) {
    person.needs[need] = std::min(full_need, person.needs[need] + amount);
}

void gain(World& world, EntityId id, Stack stack) {
    give(world.people[id], stack);
    world.raise({.kind = EventKind::gained, .subject = id, .stack = stack});
}

void build(World& world, EntityId id, StructureId structure) {
    const Vec2 site = building_site(world, id, structure);
    const auto ashes = [&](const Built& built) { return is_ashes(world, built); };
    for (const EntityId old : world.built.ids_where(ashes)) {
        if (crowds(world, site, structure, old)) {
            world.remove(old);
        }
    }
    add_built(world, structure, at_height(site, world.land.terrain().ground(site)));
    // The band gathers round the fire that the player lights.
    if (world.is_steered(id) && world.content[structure].wards_m > 0) {
        world.camp = site;
    }
}

void work(World& world, EntityId id, const Action& action, const Target& target) {
    for (const Stack& input : action.inputs) {
        take(world.people[id], input);
    }
    for (const Stack& output : action.outputs) {
        const Stack got =
            action.on == On::carcass ? cut_from(world, std::get<EntityId>(target), output) : output;
        if (got.count > 0) {
            gain(world, id, got);
        }
    }
    if (action.deed != Deed::none) {
        do_deed(world, id, action, target);
    } else if (action.on == On::feature) {
        take_stock(world, std::get<Cell>(target));
    } else if (action.fuel_h > 0) {
        Turns& burns_until = world.built[std::get<EntityId>(target)].burns_until;
        burns_until = std::max(burns_until, world.now) + span_of(action.fuel_h, one_hour);
    }
    if (action.builds) {
        build(world, id, action.builds);
    }
}

void eat(World& world, EntityId id, ItemId food) {
    Person& person = world.people[id];
    take(person, {food, 1});
    fill(person, Need::food, world.content[food].food);
    fill(person, Need::water, world.content[food].water);
}

void pick_up(World& world, EntityId id, EntityId thing) {
    gain(world, id, world.loose[thing].stack);
    world.remove(thing);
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
    if (!suits(world, action, activity.target) ||
        !is_within_reach(world, id, action, activity.target)) {
        return {.refusal = {Why::nothing_there}};
    }
    Person& person = world.people[id];
    fill(person, action.need, action.amount);
    const bool done =
        is_restored(action, activity, activity.due, person.needs[action.need], world.place_of(id));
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

} // namespace

void plan_round(const World& world, EntityId person, Activity& activity) {
    const Action& action = world.content[activity.action];
    activity.since = activity.due;
    if (action.handler == Handler::restore) {
        activity.until = restored_at(world, person, action, activity);
        activity.due += Turns{action.every_turns};
    } else if (action.handler == Handler::row) {
        activity.until = activity.since + rowing_time(world, person, action, activity.target);
        activity.due += one_turn;
    } else {
        activity.due += std::max(one_turn, span_of(action.duration_s, one_second));
        activity.until = activity.due;
    }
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
    if (action.handler == Handler::work) {
        work(world, person, action, activity.target);
    } else if (action.handler == Handler::eat) {
        eat(world, person, std::get<ItemId>(activity.target));
    } else if (action.handler == Handler::pick_up) {
        pick_up(world, person, std::get<EntityId>(activity.target));
    }
    if (!action.repeats || can_continue(world, person, action, activity.target)) {
        return {.finished = true};
    }
    plan_round(world, person, activity);
    return {};
}

} // namespace ochre
