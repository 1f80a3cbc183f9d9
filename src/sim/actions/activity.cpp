#include "sim/actions/activity.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/handlers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/actions/wayfinding.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/trails.hpp"
#include "sim/queries/way_round.hpp"
#include "sim/rules/bands/sightings.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/people/practice.hpp"
#include "world/path_finder.hpp"

namespace ochre {
namespace {

/// A walker who has been this near one place for so long is going round in circles.
constexpr double close_by_m = 20;
constexpr Turns longest_circling = 4 * one_minute;

/// The steered player's action is run by step 2 of the loop instead.
void think_at(World& world, EntityId id, Turns turn) {
    if (!world.is_steered(id)) {
        world.wake(Duty::think, id, turn);
    }
}

void carry_on(World& world, EntityId id, Activity activity) {
    think_at(world, id, activity.due);
    world.people[id].activity = std::move(activity);
}

void end_action(World& world, EntityId id) {
    const std::optional<Activity> ended = std::exchange(world.people[id].activity, {});
    if (ended && world.content[ended->action].posture == Posture::sleep &&
        world.now < ended->until) {
        rouse_senses(world);
    }
    think_at(world, id, world.now);
}

/// One who sets out crouching stays so.
Gait gait_of(const World& world, EntityId id, const Activity& activity) {
    return world.people[id].sneaking ? Gait::sneak : activity.gait;
}

/// Starts the handler's first round, from the turn `activity.due`.
void begin_work(World& world, EntityId id, Activity activity) {
    const auto spot = spot_of(world, activity.target);
    if (spot && !world.is_steered(id) && !world.riders.has(id)) {
        face(world, id, spot->place);
    }
    activity.approaching = false;
    activity.began = world.now;
    activity.site.reset();
    activity.way = {};
    plan_round(world, id, activity);
    carry_on(world, id, std::move(activity));
}

/// On their own side of it if that is free, and otherwise as little further round as will do.
Vec2 stand_by(const World& world, EntityId id, const Target& target, const Spot& spot) {
    const Vec2 side = unit(world.place_of(id) - spot.place) * (spot.radius_m + 1.2);
    const EntityId* thing = std::get_if<EntityId>(&target);
    const auto is_made_for = [&](Vec2 place) {
        return std::ranges::any_of(world.band_of(id).members, [&](EntityId other) {
            const Body& body = world.bodies[other];
            return other != id && body.until > world.now &&
                   distance(body.place(never), place) < 2 * world.species_of(id).radius_m;
        });
    };
    for (const double angle : {0.0, 0.5, -0.5, 1.0, -1.0, 1.6, -1.6, 2.3, -2.3, 3.1}) {
        if (const Vec2 place = spot.place + (angle == 0 ? side : turned(side, angle));
            free_place_by(world, id, place) == place && !is_made_for(place) &&
            !is_screened(world, place, spot.place, thing != nullptr ? *thing : EntityId{})) {
            return place;
        }
    }
    return spot.place;
}

/// Lays the next leg of the walk. It stops a little short of anything but bare ground.
void walk_on(World& world, EntityId id, Activity activity, const Spot& spot) {
    const bool exact = world.content[activity.action].on == On::ground;
    const Vec2 goal =
        exact ? free_place_by(world, id, spot.place) : stand_by(world, id, activity.target, spot);
    const Gait gait = gait_of(world, id, activity);
    const Species& species = world.species_of(id);
    const double pace = gait == Gait::sneak ? species.sneak_m_s : species.walk_m_s;
    // Until the work begins, its site and its beginning mark the walk's last progress.
    if (!activity.site || distance(world.place_of(id), *activity.site) > close_by_m) {
        activity.site = world.place_of(id);
        activity.began = world.now;
    }
    const bool circles = world.now > activity.began + longest_circling;
    const Leg leg = circles ? Leg::blocked : lay_next_leg(world, id, activity.way, goal, gait);

    const Body& body = world.bodies[id];
    if (body.until > world.now) {
        activity.due = body.until;
        activity.until = body.until + span_of(distance(body.place(never), goal) / pace, one_second);
        carry_on(world, id, std::move(activity));
        return;
    }
    // One who is only too tired or too laden to swim soon tries the same way again.
    if (Mind& mind = world.people[id].mind; leg != Leg::put_off) {
        // A mind may try several walks at one thought, and the last doesn't undo the first.
        mind.thwarted = mind.thwarted || (leg != Leg::no_way && mind.motive != Motive::lost);
        shun(world, id, spot.place, one_day);
    } else if (shunned_at(world, id, spot.place) == nullptr) {
        shun(world, id, spot.place, 5 * one_minute);
    }
    stop_action(world, id, {Why::blocked});
}

/// Goes a little further along, and reads it afresh. Until they are on it, they make for its start.
void follow_trail(World& world, EntityId id, Activity activity) {
    constexpr double step_m = 10;
    constexpr double at_its_end_m = 4;
    constexpr double lesson_a_step = 0.0004;
    const Vec2 here = world.place_of(id);
    const EntityId found = end_of_trail(world, id, activity.trail);
    const Vec2 goal =
        further_on_trail(world, id, activity.trail).value_or(std::get<Vec2>(activity.target));
    if (!found && distance(here, goal) > at_its_end_m) {
        practise(world, id, Knack::tracking, lesson_a_step);
        activity.target = goal;
        activity.way = {};
        const bool is_open = PathFinder(world.land).cost_m(here, goal) < 1.2 * distance(here, goal);
        walk_on(
            world, id, activity,
            {is_open ? here + unit(goal - here) * std::min(step_m, distance(here, goal)) : goal});
        return;
    }
    if (world.animals.has(found)) {
        note_herd(world, world.people[id].band, activity.trail.herd);
    } else if (!found) {
        forget_herd(world, world.people[id].band, activity.trail.herd);
    }
    end_action(world, id);
    world.report(id, event::TrailEnded{found});
    world.report(id, event::ActionFinished{activity.action});
}

/// A river may take a thing after a mind has set out for it.
bool is_swept_away(const World& world, EntityId id, const Target& target) {
    const EntityId* thing = std::get_if<EntityId>(&target);
    return thing != nullptr && (world.carcasses.has(*thing) || world.loose.has(*thing)) &&
           world.mode_of(id) == Mode::mind && is_lost_to_water(world, id, *thing);
}

void approach(World& world, EntityId id, Activity activity) {
    const Action& action = world.content[activity.action];
    if (action.handler == Handler::trail) {
        follow_trail(world, id, std::move(activity));
        return;
    }
    const auto spot = spot_of(world, activity.target);
    const Refusal refusal = can_continue(world, id, action, activity.target);
    if (refusal || !spot) {
        stop_action(world, id, refusal);
    } else if (is_within_reach(world, id, action, activity.target) ||
               (action.on == On::ground && has_reached(world, id, spot->place))) {
        world.report(id, event::Arrived{activity.action});
        begin_work(world, id, std::move(activity));
    } else if (is_swept_away(world, id, activity.target)) {
        stop_action(world, id, {Why::too_deep});
    } else {
        walk_on(world, id, std::move(activity), *spot);
    }
}

} // namespace

Refusal start_action(World& world, EntityId person, ActionId action, Target target, int rounds,
                     Gait gait) {
    if (const Refusal refusal = can_start(world, person, action, target)) {
        return refusal;
    }
    const Action& work = world.content[action];
    if (target == Target()) {
        target = target_at_hand(world, person, work);
    }
    stop_action(world, person);
    halt(world, person);
    world.people[person].blocking = false;
    world.report(person, event::ActionStarted{action});

    Activity activity{.action = action,
                      .target = target,
                      .since = world.now,
                      .due = world.now,
                      .rounds = rounds,
                      .gait = gait};
    const auto spot = spot_of(world, target);
    if (const Sign* sign = spot && work.handler == Handler::trail
                               ? trail_near(world, spot->place, on_trail_m)
                               : nullptr) {
        activity.approaching = true;
        activity.trail = {sign->herd, sign->spoor};
        world.people[person].activity = activity;
        follow_trail(world, person, activity);
    } else if (spot && !is_within_reach(world, person, work, target)) {
        activity.approaching = true;
        activity.way = plan_way(world, person, spot->place);
        world.people[person].activity = activity;
        walk_on(world, person, activity, *spot);
    } else {
        begin_work(world, person, activity);
    }
    return {};
}

void continue_action(World& world, EntityId person) {
    std::optional<Activity> activity = world.people[person].activity;
    if (!activity) {
        return;
    }
    if (activity->approaching) {
        // A leg must have ended before the next is laid, and in step 2 the clock is a turn short.
        if (activity->due <= world.now) {
            approach(world, person, std::move(*activity));
        }
        return;
    }
    const Step step = run_handler(world, person, *activity);
    if (step.refusal || step.breaks_off) {
        stop_action(world, person, step.refusal);
    } else if (step.finished) {
        end_action(world, person);
        world.report(person, event::ActionFinished{activity->action});
    } else {
        carry_on(world, person, *activity);
    }
}

void stop_action(World& world, EntityId person, const Refusal& why) {
    if (const auto& activity = world.people[person].activity) {
        keep_progress(world.content, world.people[person], world.now);
        halt(world, person);
        // Herds have counted on this person keeping still.
        rouse_senses(world, world.place_of(person));
        world.report(person, event::ActionStopped{activity->action, why});
    }
    end_action(world, person);
}

bool has_reached(const World& world, EntityId person, Vec2 place) {
    const Vec2 here = world.place_of(person);
    const double away_m = distance(here, place);
    return away_m < 0.3 ||
           (away_m < 4 && away_m < distance(free_place_by(world, person, place), place) + 0.3);
}

} // namespace ochre
