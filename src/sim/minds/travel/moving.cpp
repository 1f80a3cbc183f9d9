#include "sim/minds/travel/moving.hpp"

#include "sim/actions/control.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

/// How much longer a walk they would take to be there; none if nobody would camp there.
std::optional<double> appeal_m(const World& world, const Band& band, Vec2 site) {
    const Biome& land = world.land.biome_at(site);
    const Biome& own = world.land.biome_at(band.camp);
    const bool is_taken = std::ranges::any_of(world.bands, [&](const auto& row) {
        return &row.component != &band && distance(row.component.camp, site) < 3500;
    });
    if (land.barren || is_taken || is_burnt(world, site) ||
        !world.land.going_at(site).is_passable()) {
        return std::nullopt;
    }
    const Terrain& terrain = world.land.terrain();
    const double climb_m =
        std::max(0.0, terrain.water_level(site) - terrain.water_level(band.camp));
    return 6000 * std::min(0.0, land.wooded - own.wooded) - 8 * game_keeps_off_m(world, site) -
           10 * climb_m;
}

/// A band that has moved to a windfall dries what it can't eat.
void put_up_windfall(const World& world, Band& band) {
    constexpr Turns takes = 5 * one_day;
    const auto is_here = [&](const Occurrence& one) {
        return world.content[one.happening].welcome &&
               distance(one.place, band.camp) < world.balance.minds.reach_m;
    };
    if (band.council.leader != Leader::idle &&
        std::ranges::any_of(world.fortune.occurrences, is_here)) {
        Turns& until = band.council.holds_until[Course::lay_in];
        until = std::max(until, world.now + takes);
    }
}

} // namespace

std::optional<CampSite> fresh_land(const World& world, EntityId leader, Vec2 towards,
                                   double from_km, double to_km) {
    constexpr double old_camp_m = 4000;
    constexpr std::size_t most_tried = 14;
    const Band& band = world.band_of(leader);
    Dice dice = world.dice(leader, "new camp");
    std::vector<std::pair<double, Vec2>> sites;
    const auto offer = [&](const std::optional<Vec2>& site, double bonus_m) {
        const double apart = site ? distance(*site, band.camp) : 0;
        if (const std::optional<double> appeal =
                site && apart > 1000 * from_km && apart < 1000 * to_km
                    ? appeal_m(world, band, *site)
                    : std::nullopt) {
            sites.emplace_back(
                0.5 * distance(*site, towards) - *appeal - bonus_m - dice.between(0, 3000), *site);
        }
    };
    for (const OldCamp& old : band.chart.camps) {
        offer(old.place, old_camp_m);
    }
    for (int i = 0; i < 24; ++i) {
        const double away_m = 1000 * dice.between(from_km, to_km);
        offer(camp_site_near(world.land.terrain(),
                             band.camp + heading(dice.between(0, full_turn)) * away_m),
              0);
    }
    std::ranges::stable_sort(sites, {}, [](const auto& site) { return site.first; });
    sites.resize(std::min(sites.size(), most_tried));
    std::optional<CampSite> best;
    for (const auto& site : sites) {
        const Route route = find_route(world, leader, band.camp, site.second);
        if (!route.refusal && (!best || route.length_m < 1000 * best->km)) {
            best = {site.second, route.length_m / 1000};
        }
        if (best && best->km < 1.3 * to_km) {
            break;
        }
    }
    return best;
}

std::optional<CampSite> land_beyond_barrens(const World& world, EntityId leader) {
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
            const std::optional<Vec2> site = camp_site_near(world.land.terrain(), beyond);
            if (const Route route = site ? find_route(world, leader, here, *site) : Route{};
                site && !route.refusal) {
                return CampSite{*site, route.length_m / 1000};
            }
        }
    }
    return std::nullopt;
}

std::optional<Vec2> high_ground(const World& world, Vec2 from, double height_m) {
    const Terrain& terrain = world.land.terrain();
    for (int out_m = 20; out_m < 1500; out_m += 10 + out_m / 8) {
        for (const double angle : {0.0, 0.7, -0.7, 1.4, -1.4}) {
            const Vec2 place =
                kept_on_continent(from + turned(terrain.landward(from), angle) * out_m);
            if (terrain.relief(place).above_valley() > height_m &&
                world.land.going_at(place).is_passable() && !world.land.tread_at(place).solid) {
                return place;
            }
        }
    }
    return std::nullopt;
}

void move_into_cave(World& world, EntityId head) {
    const Band& band = world.band_of(head);
    const Cave* cave = world.land.caves().in(cell_of(band.camp, region_m));
    if (cave != nullptr && !cave->covers(band.camp) &&
        distance(cave->mouth(), band.camp) < world.balance.minds.reach_m / 2 &&
        !occupant_of(world, *cave) && !is_too_high(world, head, cave->mouth())) {
        const Vec2 from = band.camp;
        move_camp(world, world.people[head].band, cave->hall());
        world.report(head, event::CampMoved{from, distance(from, cave->hall())});
    }
}

void begin_harvest(const World& world, Band& band) {
    if (const std::optional<GroundKey> key = ground_at_camp(world, band);
        key && band.council.leader != Leader::idle) {
        band.council.holds_until[Course::lay_in] =
            end_of_season(world.content[key->plenty], world.now) + 2 * one_day;
    }
}

void settle(World& world, EntityId band, const fact::Halted& halt) {
    Band& own = world.bands[band];
    if (!halt.journey.party.empty() || halt.journey.marched_m == 0) {
        return;
    }
    // On a march the camp is the next point of the way, which the leader may have failed to reach.
    if (const Vec2 here = world.place_of(halt.journey.leader);
        shunned_at(world, halt.journey.leader, own.camp) != nullptr &&
        distance(here, own.camp) > camp_m && is_dry_land(world, here)) {
        move_camp(world, band, here);
    }
    if (halt.journey.marched_m > 1000) {
        own.policy.camped_at = world.now;
        own.policy.lean_days = 0;
        own.council.holds_until[Course::lay_in] = {};
        own.council.rests_until[Matter::season] = {};
    }
    begin_harvest(world, own);
    put_up_windfall(world, own);
    reconsider_chores(world, band);
    world.report(halt.journey.leader, event::CampMoved{halt.journey.start, halt.journey.marched_m});
}

void leave_flooded_camps(World& world) {
    const Occurrence* flood = occurrence_of(world, Works::flood);
    for (const auto& [id, band] : world.bands) {
        if (flood != nullptr && band.presence == Presence::home && !band.journey.moves_camp() &&
            flood_depth_m(world, band.camp) > 0) {
            world.bands[id].camp =
                high_ground(world, band.camp, world.content[flood->happening].amount + 0.5)
                    .value_or(band.camp);
        }
    }
}

} // namespace ochre
