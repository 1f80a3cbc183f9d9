#include "sim/minds/travel/journeys.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/control.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/travel/voyage.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/ways.hpp"

namespace ochre {
namespace {

constexpr double point_reached_m = 20;
constexpr double stage_reached_m = 400;
/// The leader waits for anyone further off than the first, or at the goal the second, unless they
/// are beyond the third.
constexpr double straggles_m = 250;
constexpr double gathered_m = 30;
constexpr double left_behind_m = 20'000;

/// One who has been told to stay is not waited for.
bool waits_for_others(const World& world, EntityId leader, double beyond_m) {
    const Band& band = world.band_of(leader);
    return world.now + longest_stall < band.journey.stalls_at + world.balance.minds.waits &&
           std::ranges::any_of(band.members, [&](EntityId id) {
               const double apart = distance(world.place_of(id), world.place_of(leader));
               const OrderKind order = world.people[id].order.kind;
               return apart > beyond_m && apart < left_behind_m && world.is_alive(id) &&
                      !world.controllers.has(id) && order != OrderKind::stay &&
                      order != OrderKind::guard;
           });
}

/// Drops what has been reached, and finds the path to the next stage. False if there is none.
bool plan_ahead(const World& world, Journey& journey, Vec2 here) {
    // A point on the way is passed over if it is near but proves hard to reach.
    const bool baffled = world.now + longest_stall > journey.stalls_at + 20 * one_minute;
    const auto is_done = [&](Vec2 point) {
        return distance(here, point) < point_reached_m ||
               (journey.path.size() > 1 && baffled && distance(here, point) < straggles_m);
    };
    while (!journey.path.empty() && is_done(journey.path.front())) {
        journey.path.erase(journey.path.begin());
        journey.stalls_at = world.now + longest_stall;
        if (journey.path.empty() && journey.route.size() == 1) {
            return false;
        }
        if (journey.path.empty()) {
            journey.route.erase(journey.route.begin());
        }
    }
    if (!journey.path.empty()) {
        return true;
    }
    const PathFinder finder = path_finder_of(world, journey.leader);
    journey.path =
        finder.stages(here, journey.route.front(), journey.route.size() == 1 ? 0 : stage_reached_m);
    // A search from a wide valley can give out before it finds the one way up to a goal.
    if (journey.path.empty()) {
        journey.path = finder.stages(journey.route.front(), here, stage_reached_m);
        if (!journey.path.empty()) {
            std::ranges::reverse(journey.path);
            journey.path.push_back(journey.route.front());
        }
    }
    return !journey.path.empty();
}

} // namespace

void move_camp(World& world, EntityId band, Vec2 place) {
    if (std::exchange(world.bands[band].camp, place) == place) {
        return;
    }
    for (const EntityId id : world.bands[band].members) {
        const Action* work = work_in_hand(world, world.people[id]);
        if (work != nullptr && work->posture == Posture::rest) {
            stop_action(world, id);
        }
    }
}

Refusal plan_walk(World& world, EntityId leader, Vec2 from, Vec2 goal) {
    const Terrain& terrain = world.land.terrain();
    if (terrain.relief(goal).to_water_m < -longest_swim_m / 2) {
        return {Why::open_water};
    }
    goal = standing_room(world, goal, 0.5);
    const PathFinder finder = path_finder_of(world, leader);
    std::vector<Vec2> route = finder.route(from, goal);
    if (route.empty()) {
        return {Why::no_way_by_land};
    }
    if (finder.stages(goal, route.size() > 1 ? route[route.size() - 2] : from, stage_reached_m)
            .empty()) {
        return {Why::too_steep};
    }
    Journey& journey = world.band_of(leader).journey;
    journey = {.route = std::move(route),
               .stalls_at = world.now + longest_stall,
               .goal = goal,
               .start = journey.start,
               .leader = leader};
    return {};
}

Refusal begin_journey(World& world, EntityId leader, Vec2 goal) {

    if (!is_on_continent(at_height(goal, 0)) || !world.is_alive(leader)) {
        return {Why::invalid};
    }
    Journey& journey = world.band_of(leader).journey;
    if (journey.is_under_way() && journey.leader != leader) {
        return {Why::busy};
    }
    if (foe_of(world, leader)) {
        return {is_cornered(world, leader) ? Why::blocked_den : Why::in_fight};
    }
    const EntityId boat = boat_under(world, leader);
    if (const Refusal refusal = boat && is_launched(world, boat)
                                    ? plan_voyage(world, leader, boat, goal)
                                    : plan_walk(world, leader, world.place_of(leader), goal)) {
        return refusal;
    }
    pause_tasks(world, leader);
    journey.start = world.place_of(leader);
    set_mode(world, leader, Mode::mind);
    return {};
}

bool lead_journey(World& world, EntityId person) {
    const EntityId band = world.people[person].band;
    Journey& journey = world.bands[band].journey;
    if (journey.boat) {
        return embark(world, person);
    }
    if (person != journey.leader) {
        return false;
    }
    const Vec2 here = world.place_of(person);
    const bool there = distance(here, journey.route.back()) < point_reached_m;
    if (there && waits_for_others(world, person, gathered_m)) {
        move_camp(world, band, journey.route.back());
        world.wake(Duty::think, person, world.now + one_minute);
        return true;
    }
    if (world.now >= journey.stalls_at || !plan_ahead(world, journey, here)) {
        end_journey(world, band, {there ? Why::none : Why::blocked});
        return true;
    }
    const bool waits = waits_for_others(world, person, straggles_m);
    if (!waits) {
        move_camp(world, band, journey.path.front());
    }
    if (!walk_to(world, person, world.bands[band].camp)) {
        world.wake(Duty::think, person, world.now + one_minute);
    }
    return true;
}

} // namespace ochre
