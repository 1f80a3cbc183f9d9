#include "sim/minds/travel/journeys.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/control.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/travel/voyage.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/ways.hpp"
#include "world/waterway.hpp"

namespace ochre {
namespace {

constexpr double point_reached_m = 20;
constexpr double stage_reached_m = 400;
/// The leader waits for anyone further off than the first, or at the goal the second, unless they
/// are beyond the third.
constexpr double straggles_m = 250;
constexpr double gathered_m = 30;
constexpr double left_behind_m = 20'000;
/// What a try that finds the way barred takes off the stall, so that they give up in hours.
constexpr Turns barred_try = 15 * one_minute;

/// One who was only too tired or too laden to swim shuns the place for a few minutes.
bool is_barred_from(const World& world, EntityId person, Vec2 place) {
    const Shunned* shunned = shunned_at(world, person, place);
    return shunned != nullptr && shunned->until > world.now + one_hour;
}

/// One who has been told to stay is not waited for.
bool waits_for_others(const World& world, EntityId leader, double beyond_m) {
    const Band& band = world.band_of(leader);
    return world.now + longest_stall < band.journey.stalls_at + world.balance.minds.waits &&
           std::ranges::any_of(band.members, [&](EntityId id) {
               const double apart = distance(world.place_of(id), world.place_of(leader));
               const OrderKind order = world.people[id].order.kind;
               return apart > beyond_m && apart < left_behind_m && band.journey.takes(id) &&
                      world.is_alive(id) && !world.controllers.has(id) &&
                      order != OrderKind::stay && order != OrderKind::guard;
           });
}

/// Far from water, a party that has drunk what it carried waits for nobody.
bool is_running_dry(const World& world, const Band& band, double to_water_m) {
    const Balance::Minds& minds = world.balance.minds;
    return to_water_m > minds.turns_aside_m && std::ranges::any_of(band.members, [&](EntityId id) {
               return band.journey.takes(id) && world.is_alive(id) &&
                      world.people[id].needs[Need::water] < mix(minds.wanting, minds.pressing, 0.5);
           });
}

/// The band remembers a camp that it has lived in, and everyone drops their work to pack.
void leave_camp(World& world, Band& band, Vec2 camp, bool packs) {
    constexpr std::size_t most_remembered = 24;
    std::vector<OldCamp>& camps = band.chart.camps;
    if (any_near(world, Layer::structures, camp, camp_m, [&](EntityId id) {
            return world.content[world.built[id].structure].burns_h == 0;
        })) {
        std::erase_if(camps,
                      [&](const OldCamp& old) { return distance(old.place, camp) < camp_m; });
        camps.erase(camps.begin(), camps.begin() + (camps.size() >= most_remembered ? 1 : 0));
        camps.push_back({camp, world.now});
    }
    band.journey.packs_until = packs ? world.now + world.balance.moves.packing + one_turn : Turns{};
    for (const EntityId id : band.members) {
        if (world.is_alive(id) && !world.controllers.has(id) &&
            !is_asleep(world, world.people[id]) && world.people[id].order.kind == OrderKind::none) {
            world.people[id].mind.quarry = {};
            stop_action(world, id);
        }
    }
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

/// Puts the river's own bends in place of the stages of a walk. Each need only be come near to.
Refusal keep_to_river(const World& world, Journey& journey, Vec2 from) {
    constexpr double any_current_m_s = 100;
    const Terrain& terrain = world.land.terrain();
    const std::optional<Vec2> water = terrain.waterside(from);
    const std::vector<Vec2> bends =
        water ? find_waterway(terrain, *water, journey.goal, any_current_m_s) : std::vector<Vec2>();
    if (bends.empty()) {
        return {Why::no_way_by_water};
    }
    journey.route.clear();
    journey.by_river = true;
    for (const Vec2 bend : bends) {
        if (distance(bend, journey.route.empty() ? from : journey.route.back()) >
                2 * stage_reached_m &&
            distance(bend, journey.goal) > 2 * stage_reached_m &&
            terrain.relief(bend).to_water_m > -stage_reached_m / 2) {
            journey.route.push_back(bend);
        }
    }
    journey.route.push_back(journey.goal);
    return {};
}

/// A journey ends in a camp, so a goal in the water stands for the nearest bank, if one is near.
std::optional<Vec2> ashore(const Terrain& terrain, Vec2 goal) {
    constexpr double from_water_m = 8;
    constexpr double step_m = 3;
    const double to_water_m = terrain.relief(goal).to_water_m;
    if (to_water_m < -longest_swim_m / 2) {
        return std::nullopt;
    }
    for (int step = 0; to_water_m < 0 && step * step_m < longest_swim_m; ++step) {
        goal = goal + terrain.landward(goal) * step_m;
        if (terrain.relief(goal).to_water_m > from_water_m) {
            break;
        }
    }
    return terrain.relief(goal).to_water_m >= 0 ? std::optional(goal) : std::nullopt;
}

} // namespace

void move_camp(World& world, EntityId band, Vec2 place) {
    Journey& journey = world.bands[band].journey;
    const Vec2 from =
        std::exchange(journey.party.empty() ? world.bands[band].camp : journey.bivouac, place);
    if (from == place) {
        return;
    }
    journey.marched_m += journey.is_under_way() ? distance(from, place) : 0;
    journey.today_m += journey.is_under_way() ? distance(from, place) : 0;
    for (const EntityId id : world.bands[band].members) {
        const Action* work = work_in_hand(world, world.people[id]);
        if (work != nullptr && work->posture == Posture::rest) {
            stop_action(world, id);
        }
    }
}

Route find_route(const World& world, EntityId leader, Vec2 from, Vec2 goal) {
    const std::optional<Vec2> end = ashore(world.land.terrain(), goal);
    if (!end) {
        return {.refusal = {Why::open_water}};
    }
    const PathFinder finder = path_finder_of(world, leader);
    std::vector<Vec2> points = finder.route(from, standing_room(world, *end, 0.5));
    if (points.empty()) {
        return {.refusal = {Why::no_way_by_land}};
    }
    const Vec2 last = points.size() > 1 ? points[points.size() - 2] : from;
    const std::vector<Vec2> stages = finder.stages(points.back(), last, stage_reached_m);
    if (stages.empty()) {
        return {.refusal = {Why::too_steep}};
    }
    const double length_m = length_of_route_m(from, points) - distance(last, points.back()) +
                            length_of_route_m(points.back(), stages) +
                            distance(stages.back(), last);
    return {std::move(points), length_m};
}

Refusal plan_walk(World& world, EntityId leader, Vec2 from, Vec2 goal) {
    Route route = find_route(world, leader, from, goal);
    if (!route.refusal) {
        Journey& journey = world.band_of(leader).journey;
        const Vec2 end = route.points.back();
        journey = {.route = std::move(route.points),
                   .stalls_at = world.now + longest_stall,
                   .goal = end,
                   .start = journey.start,
                   .leader = leader,
                   .unasked = journey.unasked,
                   .party = journey.party,
                   .bivouac = journey.bivouac,
                   .packs_until = journey.packs_until,
                   .marched_m = journey.marched_m,
                   .today_m = journey.today_m,
                   .ground = journey.ground};
    }
    return route.refusal;
}

Refusal begin_journey(World& world, EntityId leader, Vec2 goal, const std::vector<EntityId>& party,
                      bool by_river) {
    if (!is_on_continent(at_height(goal, 0)) || !world.is_alive(leader)) {
        return {Why::invalid};
    }
    Band& band = world.band_of(leader);
    Journey& journey = band.journey;
    if (journey.is_under_way() && journey.leader != leader) {
        return {Why::busy};
    }
    if (foe_of(world, leader)) {
        return {is_cornered(world, leader) ? Why::blocked_den : Why::in_fight};
    }
    const Vec2 here = world.place_of(leader);
    const Vec2 camp = band.camp;
    const EntityId boat = boat_under(world, leader);
    const bool by_water = boat && is_launched(world, boat) && party.empty();
    const Journey before = std::exchange(journey, {});
    Refusal refusal =
        by_water ? plan_voyage(world, leader, boat, goal) : plan_walk(world, leader, here, goal);
    refusal = !refusal && by_river && !by_water ? keep_to_river(world, journey, here) : refusal;
    if (refusal) {
        journey = before;
        return refusal;
    }
    pause_tasks(world, leader);
    band.broken_off.reset();
    journey.start = here;
    journey.party = party;
    journey.bivouac = here;
    if (party.empty() && !before.moves_camp()) {
        leave_camp(world, band, camp,
                   !by_water && distance(here, camp) < 3 * world.balance.minds.reach_m);
    }
    set_mode(world, leader, Mode::mind);
    return {};
}

void aim_at_ground(World& world, EntityId finder, const event::GroundFound& found) {
    const Journey& journey = world.band_of(finder).journey;
    const std::optional<Ground> ground =
        journey.ground.plenty == found.plenty ? ground_of(world, journey.ground) : std::nullopt;
    if (ground && ground->place == found.place && !journey.boat) {
        plan_walk(world, journey.leader, world.place_of(journey.leader), ground->camp);
    }
}

void begin_days_march(World& world) {
    for (auto& row : world.bands) {
        row.component.journey.today_m = 0;
    }
}

bool lead_journey(World& world, EntityId person) {
    const EntityId band = world.people[person].band;
    Journey& journey = world.bands[band].journey;
    if (journey.boat) {
        return embark(world, person);
    }
    if (person != journey.leader || journey.packs_until > Turns{}) {
        return false;
    }
    const Vec2 here = world.place_of(person);
    const bool there = distance(here, journey.route.back()) < point_reached_m;
    if (there && waits_for_others(world, person, gathered_m)) {
        move_camp(world, band, journey.route.back());
        world.wake(Duty::think, person, world.now + one_minute);
        return true;
    }
    // They don't stop for the night within sight of the goal, or with nothing to drink.
    const double to_water_m = world.land.terrain().relief(here).to_water_m;
    if (!there && is_days_march_done(world, world.bands[band]) &&
        distance(here, journey.goal) > 2000 && to_water_m > 8 &&
        (to_water_m < world.balance.minds.turns_aside_m ||
         journey.today_m > 1.5 * days_march_m(world, world.bands[band]))) {
        journey.stalls_at = std::max(journey.stalls_at, world.now + longest_stall);
        return false;
    }
    if (world.now >= journey.stalls_at || !plan_ahead(world, journey, here)) {
        if (there) {
            move_camp(world, band, journey.goal);
        }
        end_journey(world, band, {there ? Why::none : Why::blocked});
        return true;
    }
    if (!waits_for_others(world, person, straggles_m) ||
        is_running_dry(world, world.bands[band], to_water_m)) {
        move_camp(world, band, journey.path.front());
    }
    if (!walk_to(world, person, world.camp_of(person))) {
        if (is_barred_from(world, person, world.camp_of(person))) {
            journey.stalls_at = journey.stalls_at - barred_try;
        }
        world.wake(Duty::think, person, world.now + one_minute);
    }
    return true;
}

} // namespace ochre
