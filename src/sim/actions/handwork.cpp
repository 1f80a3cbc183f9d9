#include "sim/actions/handwork.hpp"

#include "sim/queries/people.hpp"

namespace ochre {
namespace {

/// With no stroke for so long, the work is left to go on by itself.
constexpr Turns awaits_stroke = 12 * one_second;

/// A drill is turned at either end of its run; a stone offers a new platform each time.
double mark_for(const World& world, EntityId person, const Activity& activity, int stroke) {
    constexpr double widest = 0.7;
    if (world.content[activity.action].by_hand == Handwork::speed) {
        return stroke % 2 == 0 ? widest : -widest;
    }
    return Dice(world.setting.terrain.seed, "platform", person.number(),
                activity.since.count + stroke)
        .between(-widest, widest);
}

} // namespace

std::optional<Swing> swing_of(const World& world, EntityId person) {
    const Balance::Handworking& handwork = world.balance.handwork;
    const Person& worker = world.people[person];
    const std::optional<Activity>& activity = worker.activity;
    if (!activity || !activity->strokes || activity->strokes->count >= handwork.strokes ||
        world.now >= activity->strokes->since + awaits_stroke || !world.controllers.has(person) ||
        !world.controllers[person].by_hand) {
        return std::nullopt;
    }
    const Action& action = world.content[activity->action];
    const double ease = level_for(world.content, worker, action) - action.difficulty;
    const double through = ratio((world.now - activity->began) % handwork.swing, handwork.swing);
    return Swing{action.by_hand, 1 - 4 * std::abs(through - 0.5),
                 mark_for(world, person, *activity, activity->strokes->count),
                 handwork.leeway * mix(0.7, 1.5, ramp(-40, 60, ease)), *activity->strokes};
}

void await_strokes(const World& world, EntityId person, Activity& activity) {
    const bool wanted = world.content[activity.action].by_hand != Handwork::none &&
                        !activity.approaching && world.mode_of(person) != Mode::mind &&
                        world.controllers[person].by_hand;
    activity.strokes = wanted ? std::optional(Strokes{world.now}) : std::nullopt;
}

void set_by_hand(World& world, EntityId person, bool on) {
    world.controllers[person].by_hand = on;
    if (std::optional<Activity>& activity = world.people[person].activity;
        activity && activity->strokes) {
        activity->strokes->since = world.now;
    } else if (activity) {
        await_strokes(world, person, *activity);
    }
}

Refusal make_stroke(World& world, EntityId person) {
    // A turn's travel of the hand is forgiven, since no stroke can fall between turns.
    const double forgiven = 4 * ratio(one_turn, world.balance.handwork.swing);
    const std::optional<Swing> swing = swing_of(world, person);
    std::optional<Activity>& activity = world.people[person].activity;
    if (!swing || !activity) {
        return {Why::needless};
    }
    const double trueness =
        ramp(swing->leeway + forgiven, forgiven, std::abs(swing->hand - swing->mark));
    activity->strokes = {world.now, swing->made.count + 1, swing->made.trueness + trueness};
    if (swing->bears_on == Handwork::speed) {
        // The round is taken to have begun earlier, so that its share done stays right if it is
        // stopped.
        const Turns saved = std::min(
            {span_of(trueness / world.balance.handwork.strokes, activity->until - activity->since),
             std::max(Turns{}, activity->until - world.now - one_second), activity->since});
        activity->since = activity->since - saved;
        activity->until = activity->until - saved;
        activity->due = std::min(activity->due, activity->until);
        if (!world.is_steered(person)) {
            world.wake(Duty::think, person, activity->due);
        }
    }
    world.report(person, event::Stroked{trueness});
    return {};
}

double touch_of(const World& world, const Activity& activity) {
    return activity.strokes && world.content[activity.action].by_hand == Handwork::grade
               ? (2 * activity.strokes->trueness - activity.strokes->count) /
                     world.balance.handwork.strokes
               : 0;
}

} // namespace ochre
