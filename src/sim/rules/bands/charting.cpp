#include "sim/rules/bands/charting.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/sightseeing.hpp"

#include <utility>

namespace ochre {
namespace {

constexpr double sees_m = 5000;
constexpr double sees_crag_m = 900;

void chart_cave(World& world, EntityId person) {
    const Vec2 place = world.place_of(person);
    each_cell_near(place, sees_crag_m, region_m, [&](Cell region) {
        const Cave* cave = world.land.caves().in(region);
        if (cave != nullptr && distance(cave->centre, place) < sees_crag_m &&
            world.band_of(person).chart.caves.try_emplace(region).second) {
            world.report(person, event::CaveFound{});
        }
    });
}

void chart_grounds(World& world, EntityId person) {
    const Balance::Grounds& grounds = world.balance.grounds;
    for (const Plenty& plenty : world.content.all<Plenty>()) {
        const bool teems = !plenty.is_lasting() && is_in_season(plenty, world.now);
        each_ground_near(world, plenty, world.place_of(person),
                         teems ? grounds.seen_in_season_m : grounds.seen_m,
                         [&](const GroundKey& key, const Ground& ground) {
                             KnownGround& known = world.band_of(person).chart.grounds[key];
                             if (!std::exchange(known.found, true)) {
                                 known.place = ground.place;
                                 world.report(person, event::GroundFound{key.plenty, ground.place});
                             }
                         });
    }
}

/// Of the nearest ground of the kind, if the band doesn't know of that one.
void guess_nearest_ground(World& world, EntityId reader, const Plenty& plenty, Dice& dice) {
    constexpr double errs_m = 900;
    Chart& chart = world.band_of(reader).chart;
    Nearest<std::optional<std::pair<GroundKey, Vec2>>> nearest{anywhere_m};
    const Vec2 camp = world.band_of(reader).camp;
    each_ground_near(world, plenty, camp, world.balance.grounds.signs_m,
                     [&](const GroundKey& key, const Ground& ground) {
                         nearest.offer(std::pair(key, ground.place), distance(ground.place, camp));
                     });
    if (nearest.found && !chart.grounds.contains(nearest.found->first)) {
        const Vec2 guess = kept_on_continent(nearest.found->second + dice.within(errs_m));
        chart.grounds[nearest.found->first] = {guess};
        world.report(reader, event::SignRead{world.content.id_of(plenty), guess});
    }
}

} // namespace

void chart_land(World& world) {
    for (const auto& row : world.people) {
        auto& seen = world.band_of(row.id).chart.seen;
        chart_cave(world, row.id);
        // From where they have been all this while, there is more to see only as the light changes.
        if (world.bodies[row.id].until + 5 * one_minute >= world.now ||
            world.now % one_hour == Turns{} || world.controllers.has(row.id)) {
            look_for_landmarks(world, row.id);
        }
        const Cell own = cell_of(world.place_of(row.id), chart_square_m);
        const bool trodden = std::exchange(seen[own], true);
        if ((!trodden || (world.controllers.has(row.id) && world.now % one_hour == Turns{})) &&
            world.is_played(row.component.band)) {
            chart_grounds(world, row.id);
        }
        if (trodden) {
            continue;
        }
        chart_as_seen(world.band_of(row.id).chart, centre_of(own, chart_square_m), sees_m);
    }
}

void chart_as_seen(Chart& chart, Vec2 from, double within_m) {
    each_cell_near(from, within_m, chart_square_m, [&](Cell square) {
        if (distance(centre_of(square, chart_square_m), from) < within_m * 1.06) {
            chart.seen.try_emplace(square);
        }
    });
}

void read_signs_of_plenty(World& world) {
    constexpr double middling = 30;
    const Balance::Grounds& grounds = world.balance.grounds;
    for (const EntityId band : played_bands(world)) {
        const std::vector<EntityId> members = living_members(world, band);
        const double scouts = world.bands[band].council.holds(Course::scout, world.now) ? 4 : 1;
        for (const Plenty& plenty : world.content.all<Plenty>()) {
            Dice dice(world.setting.terrain.seed, "signs", band.number(), hash_text(plenty.id),
                      world.now.count);
            const EntityId reader =
                members.empty() ? EntityId{} : members[dice.bits() % members.size()];
            // What lies still all year leaves few signs.
            const double plain = plenty.is_lasting() ? 0.03 * scouts : 1;
            if (reader && !plenty.sign.empty() &&
                days_until_season(plenty, world.now) <= scouts * grounds.signs_days &&
                dice.chance(grounds.signs_a_day * scouts * plain *
                            level_of(world.content, world.people[reader], Knack::tracking) /
                            middling)) {
                guess_nearest_ground(world, reader, plenty, dice);
            }
        }
    }
}

int reveal_grounds(World& world, EntityId band, Vec2 place, double within_m) {
    int news = 0;
    for (const Plenty& plenty : world.content.all<Plenty>()) {
        each_ground_near(world, plenty, place, within_m,
                         [&](const GroundKey& key, const Ground& ground) {
                             KnownGround& known = world.bands[band].chart.grounds[key];
                             known.place = ground.place;
                             news += std::exchange(known.found, true) ? 0 : 1;
                         });
    }
    return news;
}

} // namespace ochre
