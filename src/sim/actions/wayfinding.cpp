#include "sim/actions/wayfinding.hpp"

#include "sim/actions/targets.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/crossing.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/ways.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

constexpr double far_m = 700;
/// A point may have a boulder on it, so near is near enough.
constexpr double corner_reached_m = 2.5;
constexpr double stage_reached_m = 50;

/// A search that leads nowhere is dear, so after one a mind keeps to short searches for a while.
bool may_search_far(const World& world, EntityId person) {
    return world.now >= world.people[person].mind.next_detour || world.is_steered(person);
}

void rest_from_searching(World& world, EntityId person) {
    if (may_search_far(world, person)) {
        world.people[person].mind.next_detour = world.now + 5 * one_minute;
    }
}

/// A stage is only a guide. If the way to it isn't plain they make for one further on, since it may
/// be on the wrong side of a cliff.
void plan_stretch(World& world, EntityId person, Way& way, Vec2 goal) {
    constexpr std::ptrdiff_t looks_ahead = 3;
    const PathFinder finder = path_finder_of(world, person);
    const Vec2 here = world.place_of(person);
    std::vector<Vec2>& stages = way.stages;
    while (!stages.empty() && distance(here, stages.front()) < stage_reached_m) {
        stages.erase(stages.begin());
    }
    // With no stages to a goal that is so far off, they make what way they can towards it.
    const bool is_remote = distance(here, goal) > region_m;
    if (stages.empty() && is_remote) {
        stages = {here + unit(goal - here) * far_m};
    }
    if (!stages.empty() && finder.cost_m(here, stages.front()) <= distance(here, stages.front())) {
        way.corners = {stages.front()};
        return;
    }

    stages.erase(stages.begin(),
                 stages.begin() +
                     std::min(looks_ahead - 1, std::ssize(stages) - (is_remote ? 1 : 0)));
    const std::size_t most_plots = may_search_far(world, person) ? 30'000 : 1000;
    way.corners = stages.empty() ? finder.corners(here, goal, 0, most_plots)
                                 : finder.corners(here, stages.front(),
                                                  stage_reached_m - 2 * plot_m, most_plots);
    if (way.corners.empty()) {
        way.corners = finder.way_out(here, goal);
    }
    if (way.corners.empty()) {
        rest_from_searching(world, person);
    }
}

/// Whether a way goes from plot to plot over a cliff, as one out of a hemmed-in place does.
bool is_scramble(const World& world, Vec2 here, Vec2 aim) {
    return aim == centre_of(cell_of(aim, plot_m), plot_m) && distance(here, aim) < 2.5 * plot_m &&
           (world.land.going_at(aim).steep || world.land.going_at(here).steep);
}

Leg stride_on(World& world, EntityId person, Way& way, Vec2 goal, Gait gait) {
    const Vec2 here = world.place_of(person);
    // The last corner stands for the goal, which may have moved a little since.
    const auto is_last = [&] {
        return way.corners.size() == 1 && distance(way.corners.front(), goal) < plot_m;
    };
    const auto drop_reached = [&] {
        while (!way.corners.empty() && !is_last() &&
               distance(here, way.corners.front()) < corner_reached_m) {
            way.corners.erase(way.corners.begin());
        }
    };
    drop_reached();
    if (way.corners.empty() && !world.riders.has(person)) {
        plan_stretch(world, person, way, goal);
        if (way.corners.empty() && !world.is_steered(person) && !is_afloat(world, person)) {
            halt(world, person);
            return Leg::no_way;
        }
        // With no way, a player goes as near as they can, and a swimmer makes for land.
        way.corners = way.corners.empty() ? std::vector{goal} : way.corners;
        drop_reached();
    }
    const Vec2 aim = way.corners.empty() || is_last() ? goal : way.corners.front();
    if (is_scramble(world, here, aim) && scramble_to(world, person, aim)) {
        return Leg::laid;
    }
    const Crossing crossing =
        world.is_steered(person) ? Crossing{.towards = aim} : cross_water(world, person, aim, goal);
    if (crossing.kind != Crossing::Kind::open) {
        halt(world, person);
        rest_from_searching(world, person);
        if (crossing.kind == Crossing::Kind::too_laden && !world.is_directed(person) &&
            let_go_of_heaviest(world, person) && shunned_at(world, person, here) == nullptr) {
            // Or they would pick it up again.
            shun(world, person, here, one_day);
        }
        return crossing.kind == Crossing::Kind::too_wide ? Leg::no_way : Leg::put_off;
    }
    return move_person(world, person, {crossing.towards - here, gait}) == Stride::blocked
               ? Leg::blocked
               : Leg::laid;
}

} // namespace

Way plan_way(World& world, EntityId person, Vec2 goal) {
    const Vec2 here = world.place_of(person);
    if (distance(here, goal) <= far_m) {
        return {};
    }
    const PathFinder finder = path_finder_of(world, person);
    if (distance(here, goal) < region_m && finder.is_low_between(here, goal) &&
        finder.cost_m(here, goal) < 1.1 * distance(here, goal)) {
        return {.corners = {goal}};
    }
    Way way{.stages = may_search_far(world, person) ? finder.stages(here, goal, far_m / 4)
                                                    : std::vector<Vec2>()};
    if (way.stages.empty()) {
        rest_from_searching(world, person);
    }
    return way;
}

Leg lay_next_leg(World& world, EntityId person, Way& way, Vec2 goal, Gait gait) {
    const bool is_planned = !way.corners.empty();
    const Leg leg = stride_on(world, person, way, goal, gait);
    if (leg == Leg::laid || leg == Leg::put_off || !is_planned) {
        return leg;
    }
    // A new plan would most often be the old one, with the same trunk in its way.
    const Vec2 here = world.place_of(person);
    if (leg == Leg::blocked && !way.corners.empty() &&
        distance(here, way.corners.front()) > 2 * plot_m) {
        const std::vector<Vec2> steps =
            path_finder_of(world, person).first_steps(here, way.corners.front());
        way.corners.insert(way.corners.begin(), steps.begin(), steps.end());
        if (!steps.empty() && stride_on(world, person, way, goal, gait) == Leg::laid) {
            return Leg::laid;
        }
    }
    way.corners.clear();
    return stride_on(world, person, way, goal, gait);
}

Stride head_for(World& world, EntityId person, Vec2 goal, Gait gait) {
    const Vec2 here = world.place_of(person);
    const Stride leg = move_person(world, person, {goal - here, gait});
    const Vec2 end = world.bodies[person].place(never);
    const double deepest_m =
        std::max(open_water_depth(world, here),
                 fears_water(world, world.band_of(person), here) ? dry_shod_m : deepest_wade_m);
    if (!world.riders.has(person) && !is_afloat(world, person) &&
        std::max(open_water_depth(world, end), open_water_depth(world, (here + end) * 0.5)) >
            deepest_m) {
        halt(world, person);
        return Stride::blocked;
    }
    return leg;
}

} // namespace ochre
