#include "sim/minds/travel/moving.hpp"

#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/wildlife.hpp"
#include "world/path_finder.hpp"

namespace ochre {
namespace {

/// As far as the band knows.
int game_near(const World& world, const Band& band, Vec2 place) {
    int count = 0;
    for (const GameSeen& seen : band.chart.game) {
        count += distance(seen.place, place) < 2 * world.balance.minds.reach_m ? seen.count : 0;
    }
    return count;
}

bool is_lean(const World& world, EntityId id) {
    const Band& band = world.bands[id];
    double food = 0;
    int members = 0;
    for (const EntityId member : living_members(world, id)) {
        food += world.people[member].needs[Need::food];
        ++members;
    }
    return members > 0 &&
           (food < 35.0 * members ||
            (food < 62.0 * members && game_near(world, band, band.camp) < members / 2));
}

/// Of some places along the water that can be walked to without a climb, the one where most game
/// has been seen.
std::optional<Vec2> better_site(const World& world, EntityId id) {
    const Band& band = world.bands[id];
    const Terrain& terrain = world.land.terrain();
    Dice dice = world.dice(id, "new camp");
    std::vector<std::pair<int, Vec2>> sites;
    for (int i = 0; i < 12; ++i) {
        const double away_m = dice.between(2200, 4500);
        const std::optional<Vec2> site =
            camp_site_near(terrain, band.camp + heading(dice.between(0, full_turn)) * away_m);
        if (site && distance(*site, band.camp) > 3 * world.balance.minds.reach_m &&
            distance(*site, band.camp) < 6000 &&
            world.land.biome_at(*site).wooded >= world.land.biome_at(band.camp).wooded) {
            sites.emplace_back(-game_near(world, band, *site), *site);
        }
    }
    std::ranges::stable_sort(sites, {}, [](const auto& site) { return site.first; });
    const auto open = std::ranges::find_if(sites, [&](const auto& site) {
        const PathFinder finder(world.land);
        return finder.is_low_between(band.camp, site.second) &&
               !finder.stages(band.camp, site.second, 50).empty();
    });
    return open != sites.end() ? std::optional(open->second) : std::nullopt;
}

/// Southward first, to the nearest water that is well clear of barren land.
void walk_out(World& world, EntityId leader) {
    constexpr int step_m = 20'000;
    const Vec2 here = world.place_of(leader);
    for (int out_m = step_m; out_m < continent_half_m; out_m += step_m) {
        for (const double swing : {0.0, 0.6, -0.6, 1.2, -1.2}) {
            const Vec2 way = heading(pi / 2 + swing);
            const Vec2 beyond = kept_on_continent(here + way * (out_m + 2 * step_m));
            if (world.land.biome_at(kept_on_continent(here + way * out_m)).barren ||
                world.land.biome_at(beyond).barren) {
                continue;
            }
            if (const std::optional<Vec2> site = camp_site_near(world.land.terrain(), beyond);
                site && !begin_journey(world, leader, *site)) {
                world.band_of(leader).journey.unasked = true;
                return;
            }
        }
    }
}

/// A cave by the camp that no beast holds is better than anything that they could build.
void move_into_cave(World& world, EntityId id, EntityId head) {
    const Band& band = world.bands[id];
    const Cave* cave = world.land.caves().in(cell_of(band.camp, region_m));
    if (cave != nullptr && !cave->covers(band.camp) &&
        distance(cave->mouth(), band.camp) < world.balance.minds.reach_m / 2 &&
        !occupant_of(world, *cave) && !is_too_high(world, head, cave->mouth())) {
        const Vec2 from = band.camp;
        move_camp(world, id, cave->hall());
        world.report(head, event::CampMoved{from});
    }
}

void judge_land_of(World& world, EntityId id) {
    Band& band = world.bands[id];
    Policy& policy = band.policy;
    const bool is_led =
        has_player_in(world, id, Mode::steered) || has_player_in(world, id, Mode::queue);
    if (const EntityId head = head_of(world, id); !is_led && !band.journey.is_under_way() &&
                                                  world.is_alive(head) &&
                                                  world.controllers.has(head)) {
        world.land.biome_at(band.camp).barren ? walk_out(world, head)
                                              : move_into_cave(world, id, head);
    }
    policy.lean_days = !world.setting.biome && !band.journey.is_under_way() && is_lean(world, id)
                           ? policy.lean_days + 1
                           : std::max(0, policy.lean_days - 1);
    if (policy.lean_days < world.balance.minds.lean_days ||
        world.now < policy.camped_at + world.balance.minds.settles) {
        return;
    }
    policy.lean_days = 0;
    if (is_led) {
        world.report(head_of(world, id), event::LandSpent{});
    } else if (const std::optional<Vec2> site = better_site(world, id)) {
        const Vec2 from = band.camp;
        policy.camped_at = world.now;
        move_camp(world, id, *site);
        world.report(head_of(world, id), event::CampMoved{from});
    }
}

} // namespace

void judge_land(World& world) {
    for (const EntityId band : played_bands(world)) {
        judge_land_of(world, band);
    }
}

} // namespace ochre
