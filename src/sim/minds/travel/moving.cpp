#include "sim/minds/travel/moving.hpp"

#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "world/route.hpp"

namespace ochre {
namespace {

int game_near(const World& world, Vec2 place) {
    return count_wild(world, place, 2 * world.balance.minds.reach_m, game_in(world));
}

bool is_lean(const World& world) {
    double food = 0;
    int members = 0;
    for (const auto& [id, person] : world.people) {
        if (world.is_member(id)) {
            food += person.needs[Need::food];
            ++members;
        }
    }
    return members > 0 && (food < 35.0 * members ||
                           (food < 62.0 * members && game_near(world, world.camp) < members / 2));
}

/// Of some places along the water that can be walked to without a climb, the one with most game.
std::optional<Vec2> better_site(const World& world) {
    const Terrain& terrain = world.land.terrain();
    Dice dice = world.dice(world.player.body, "new camp");
    std::vector<std::pair<int, Vec2>> sites;
    for (int i = 0; i < 12; ++i) {
        const double away_m = dice.between(2200, 4500);
        const std::optional<Vec2> site =
            camp_site_near(terrain, world.camp + heading(dice.between(0, full_turn)) * away_m);
        if (site && distance(*site, world.camp) > 3 * world.balance.minds.reach_m &&
            distance(*site, world.camp) < 6000 &&
            world.land.biome_at(*site).wooded >= world.land.biome_at(world.camp).wooded) {
            sites.emplace_back(-game_near(world, *site), *site);
        }
    }
    std::ranges::stable_sort(sites, {}, [](const auto& site) { return site.first; });
    const auto open = std::ranges::find_if(sites, [&](const auto& site) {
        return is_low_between(terrain, world.camp, site.second) &&
               !find_path(terrain, world.camp, site.second, 50).empty();
    });
    return open != sites.end() ? std::optional(open->second) : std::nullopt;
}

} // namespace

void judge_land(World& world) {
    Policy& policy = world.policy;
    policy.lean_days = !world.setting.biome && !world.journey.is_under_way() && is_lean(world)
                           ? policy.lean_days + 1
                           : std::max(0, policy.lean_days - 1);
    if (policy.lean_days < world.balance.minds.lean_days ||
        world.now < policy.camped_at + world.balance.minds.settles) {
        return;
    }
    policy.lean_days = 0;
    if (!world.player.autopilot || world.player.directed) {
        world.report(world.player.body, event::LandSpent{});
    } else if (const std::optional<Vec2> site = better_site(world)) {
        const Vec2 from = world.camp;
        policy.camped_at = world.now;
        move_camp(world, *site);
        world.report(world.player.body, event::CampMoved{from});
    }
}

} // namespace ochre
