#include "sim/minds/travel/voyage.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/control.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/upkeep.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/shapes.hpp"
#include "world/sky.hpp"
#include "world/waterway.hpp"

namespace ochre {
namespace {

constexpr double buoy_reached_m = 14;
/// They put in only to a bank as near as the first, and land from the second.
constexpr double puts_in_m = 400;
constexpr double lands_from_m = 7;
constexpr Turns least_ashore = 3 * one_hour;
/// Nobody who is further from the boat than this is counted on, or waited for.
constexpr double crew_within_m = 2400;

bool is_crew(const World& world, EntityId id, EntityId boat) {
    return world.is_alive(id) && distance(world.place_of(id), world.place_of(boat)) < crew_within_m;
}

/// The fastest way that the person has of rowing to a place, or else why they have none.
std::pair<const Action*, Refusal> best_stroke(const World& world, EntityId person, Vec2 place) {
    std::pair<const Action*, Refusal> best{nullptr, {Why::invalid}};
    for (const Action& action : world.content.all<Action>()) {
        if (action.handler != Handler::row || action.on != On::water) {
            continue;
        }
        const Refusal refusal = can_continue(world, person, action, place);
        if (!refusal && (best.first == nullptr || action.speed_m_s > best.first->speed_m_s)) {
            best = {&action, {}};
        } else if (best.second.why == Why::invalid) {
            best.second = refusal;
        }
    }
    return best;
}

bool row_to(World& world, EntityId leader, Vec2 place) {
    // How far off the bank lies is only roughly known.
    for (int tries = 0; tries < 4 && world.land.water_depth(place) == 0; ++tries) {
        place = (place + world.place_of(leader)) * 0.5;
    }
    const auto [stroke, refusal] = best_stroke(world, leader, place);
    if (stroke == nullptr || !start_errand(world, leader, world.content.id_of(*stroke), place)) {
        end_journey(world, world.people[leader].band, refusal);
    }
    return true;
}

bool wants_land(const World& world, const Band& band, EntityId boat) {
    return is_dark(world.now + 90 * one_minute, world.place_of(boat)) ||
           (world.now >= band.journey.ashore_until + 2 * one_hour &&
            std::ranges::any_of(band.members, [&](EntityId id) {
                const Person& person = world.people[id];
                return boat_under(world, id) == boat && world.is_alive(id) &&
                       (person.needs[Need::warmth] < 45 || person.needs[Need::water] < 40 ||
                        (person.needs[Need::food] < 45 && !best_food(world, person)));
            }));
}

/// Rows for the nearest bank, and once there makes fast and camps.
bool put_in(World& world, EntityId leader, bool for_good) {
    Journey& journey = world.band_of(leader).journey;
    const Terrain& terrain = world.land.terrain();
    const Vec2 here = world.place_of(journey.boat);
    const double out_m = -terrain.relief(here).to_water_m;
    const Vec2 landward = terrain.landward(here);
    if (out_m > lands_from_m) {
        return row_to(world, leader, here + landward * (0.75 * out_m));
    }
    const auto moors = [](const Action& action) { return action.deed == Deed::moor; };
    if (!world.boats[journey.boat].moored && start_any(world, leader, moors, journey.boat)) {
        return true;
    }
    journey.ashore = true;
    journey.ashore_until = world.now + least_ashore;
    move_camp(world, world.people[leader].band, kept_on_continent(here + landward * (out_m + 14)));
    if (for_good) {
        if (const Refusal refusal =
                plan_walk(world, leader, world.band_of(leader).camp, journey.goal)) {
            end_journey(world, world.people[leader].band, refusal);
            return true;
        }
    }
    return false;
}

/// Drops the buoys that have been passed. False at the end of the waterway.
bool has_way_ahead(const World& world, Journey& journey, Vec2 here) {
    while (true) {
        if (journey.path.empty()) {
            if (journey.route.size() == 1) {
                return false;
            }
            journey.path =
                channel_between(world.land.terrain(), journey.route[0], journey.route[1]);
            journey.route.erase(journey.route.begin());
        }
        const double apart = distance(here, journey.path.front());
        if (apart > buoy_reached_m &&
            (journey.path.size() == 1 || apart < distance(here, journey.path[1]))) {
            return true;
        }
        journey.path.erase(journey.path.begin());
        journey.stalls_at = world.now + longest_stall;
    }
}

bool lead_voyage(World& world, EntityId leader) {
    Journey& journey = world.band_of(leader).journey;
    const Vec2 here = world.place_of(journey.boat);
    const Terrain& terrain = world.land.terrain();
    if (world.now >= journey.stalls_at) {
        end_journey(world, world.people[leader].band, {Why::blocked});
        return true;
    }
    if (!has_way_ahead(world, journey, here)) {
        if (terrain.relief(journey.goal).to_water_m > -buoy_reached_m) {
            return put_in(world, leader, true);
        }
        end_journey(world, world.people[leader].band);
        return true;
    }
    if (wants_land(world, world.band_of(leader), journey.boat) &&
        terrain.relief(here).to_water_m > -puts_in_m) {
        return put_in(world, leader, false);
    }
    return row_to(world, leader, journey.path.front());
}

/// What the boat would carry with everyone aboard.
double crew_load(const World& world, const Band& band, EntityId boat) {
    double load = load_of(world, boat);
    for (const EntityId id : band.members) {
        load += is_crew(world, id, boat) && boat_under(world, id) != boat ? mass_of(world, id) : 0;
    }
    return load;
}

bool is_all_aboard(const World& world, const Band& band, EntityId boat) {
    return std::ranges::all_of(band.members, [&](EntityId id) {
        return boat_under(world, id) == boat || !is_crew(world, id, boat);
    });
}

} // namespace

Refusal plan_voyage(World& world, EntityId leader, EntityId boat, Vec2 goal) {
    const Vec2 here = world.place_of(boat);
    const auto [stroke, refusal] = best_stroke(world, leader, here);
    if (stroke == nullptr) {
        return refusal;
    }
    const Hull& hull = hull_of(world, boat);
    if (crew_load(world, world.band_of(leader), boat) > hull.carries_kg) {
        return {Why::too_heavy};
    }
    const Terrain& terrain = world.land.terrain();
    std::vector<Vec2> route =
        find_waterway(terrain, here, goal, 0.7 * stroke->speed_m_s * hull.pace);
    if (route.empty()) {
        return {find_waterway(terrain, here, goal, 1e9).empty() ? Why::no_way_by_water
                                                                : Why::current_too_strong};
    }
    world.band_of(leader).journey = {.route = std::move(route),
                                     .stalls_at = world.now + longest_stall,
                                     .boat = boat,
                                     .goal = goal,
                                     .start = world.place_of(leader),
                                     .ashore = !is_all_aboard(world, world.band_of(leader), boat),
                                     .ashore_until = world.now,
                                     .leader = leader};
    move_camp(world, world.people[leader].band, here);
    return {};
}

bool embark(World& world, EntityId person) {
    Journey& journey = world.band_of(person).journey;
    Why trouble = world.now >= journey.stalls_at ? Why::blocked : Why::none;
    if (!world.boats.has(journey.boat)) {
        trouble = Why::nothing_there;
    } else if (crew_load(world, world.band_of(person), journey.boat) >
               hull_of(world, journey.boat).carries_kg) {
        trouble = Why::too_heavy;
    }
    if (trouble != Why::none) {
        const bool leads = person == journey.leader;
        end_journey(world, world.people[person].band, {trouble});
        return leads;
    }
    if (world.now < journey.ashore_until ||
        is_dark(world.now + 2 * one_hour, world.place_of(person)) ||
        !is_crew(world, person, journey.boat)) {
        return false;
    }
    if (boat_under(world, person) != journey.boat) {
        return start_any(
            world, person, [](const Action& action) { return action.deed == Deed::board; },
            journey.boat);
    }
    journey.ashore = journey.ashore && !is_all_aboard(world, world.band_of(person), journey.boat);
    world.wake(Duty::think, person, world.now + one_minute);
    return true;
}

bool stay_aboard(World& world, EntityId person) {
    const EntityId boat = boat_under(world, person);
    if (!boat || !is_launched(world, boat)) {
        return false;
    }
    const bool voyaging =
        world.band_of(person).journey.boat == boat && !world.band_of(person).journey.ashore;
    const bool with_player = std::ranges::any_of(world.controllers, [&](const auto& row) {
        return world.is_steered(row.id) && boat_under(world, row.id) == boat;
    });
    const bool far_out =
        world.land.terrain().relief(world.place_of(boat)).to_water_m < -longest_swim_m / 2;
    if (!voyaging && !with_player && !far_out) {
        return false;
    }
    if (take_refreshment(world, person)) {
        return true;
    }
    const bool spent = world.people[person].needs[Need::rest] < 15;
    if (voyaging && person == world.band_of(person).journey.leader && !spent) {
        return lead_voyage(world, person);
    }
    return repose(world, person,
                  spent || is_dark(world.now, world.place_of(boat)) ? Posture::sleep
                                                                    : Posture::rest);
}

bool follow_aboard(World& world, EntityId person) {
    constexpr double joins_from_m = 80;
    EntityId boat;
    for (const auto& row : world.controllers) {
        boat = !boat && world.is_steered(row.id) && world.belongs(row.id, world.people[person].band)
                   ? boat_under(world, row.id)
                   : boat;
    }
    return boat &&
           (world.boats[boat].moored || world.people[person].order.kind == OrderKind::follow) &&
           distance(world.place_of(person), world.place_of(boat)) < joins_from_m &&
           start_any(
               world, person, [](const Action& action) { return action.deed == Deed::board; },
               boat);
}

} // namespace ochre
