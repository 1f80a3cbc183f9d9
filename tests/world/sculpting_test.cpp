/// The forms of the ground, landmarks and caves, over many seeds.
#include "support/trial.hpp"

#include "game/start_choices.hpp"
#include "world/path_finder.hpp"

#include <set>

namespace ochre::test {
namespace {

NewGame game_in(const std::string& biome, std::uint64_t seed) {
    return {chosen_scenario(base(), {.land = biome}), seed};
}

std::vector<std::string> lands() {
    std::vector<std::string> ids = base().all<Biome>().ids();
    std::erase(ids, "test_range");
    return ids;
}

/// A point of a brook's middle, near one that is in it.
Vec2 on_middle(const Terrain& terrain, Vec2 place) {
    for (int step = 0; step < 3; ++step) {
        const auto aside = [&](Vec2 shift) {
            return terrain.relief(place + shift).rill.from_brook_m;
        };
        const double here = aside({});
        place = place - unit(Vec2{aside({0.1, 0}) - here, aside({0, 0.1}) - here}) * here;
    }
    return place;
}

} // namespace

TEST_CASE("A start on the ice is within a fortnight's march of its southern edge") {
    const Trial trial(game_in("ice", GENERATE(1U, 2U, 2050U, 2070U, 2150U)));
    const Land& land = trial.world().land;
    const Vec2 start = land.terrain().start().place;
    CHECK(land.biome_at(start).barren);
    CHECK_FALSE(land.biome_at(start + Vec2{0, 280'000}).barren);
}

TEST_CASE("A game starts in the land that was chosen, and the ground round it is not a lawn") {
    const std::string biome = GENERATE(from_range(lands()));
    const Trial trial(game_in(biome, GENERATE(1U, 2U)));
    const Terrain& terrain = trial.world().land.terrain();
    INFO(biome);
    CHECK(trial.world().land.biome_at(terrain.start().place).id == biome);
    std::vector<double> departures_m;
    Dice dice(1, "test");
    while (departures_m.size() < 1500) {
        const Vec2 middle = terrain.start().place + dice.within(500);
        const Vec2 half = unit(dice.within(1)) * 20;
        if (terrain.relief(middle).to_water_m > 0) {
            departures_m.push_back(
                std::abs(terrain.ground(middle) -
                         (terrain.ground(middle + half) + terrain.ground(middle - half)) / 2));
        }
    }
    std::ranges::sort(departures_m);
    CHECK(departures_m[750] >= 0.4);
    CHECK(departures_m[1350] > 1.5);
}

TEST_CASE("Rivers have fords, islands, rapids, falls and gorges") {
    const Terrain terrain({.landform = Landform::continent,
                           .seed = GENERATE(1U, 2U),
                           .sculpting = sculpting_of(base())});
    const Drainage& drainage = *terrain.drainage();
    std::set<RiverStretch> found;
    double highest_fall_m = 0;
    Dice dice(1, "test");
    for (int river = 0; river < 3000; ++river) {
        const Cell region{dice.whole(-200, 200), dice.whole(-200, 200)};
        const Reach reach = drainage.reach_of(region);
        const auto middle_at = [&](double run_m) {
            return drainage.from_sheet(reach.from + reach.along * run_m);
        };
        constexpr double run_m = 3.5 * river_stretch_m;
        if (reach.length_m == 0 || reach.half_width_m == 0 ||
            drainage.at(middle_at(run_m)).valley.key != reach.key) {
            continue;
        }
        const RiverStretch stretch = drainage.at(middle_at(run_m)).river.stretch;
        found.insert(stretch);
        const Relief above = terrain.relief(middle_at(run_m - 2));
        REQUIRE((stretch != RiverStretch::ford || above.water - above.ground < 0.5));
        highest_fall_m =
            std::max(highest_fall_m, above.water - terrain.water_level(middle_at(run_m + 2)));
    }
    CHECK(found.size() == 6);
    CHECK(highest_fall_m > 2);
}

TEST_CASE("Brooks run downhill to their river") {
    const Trial trial(valley(GENERATE(range(1, 7))));
    const Terrain& terrain = trial.world().land.terrain();
    int steps = 0;
    Dice dice(1, "test");
    for (int look = 0; look < 40'000; ++look) {
        const Vec2 place = terrain.start().place + dice.within(2500);
        if (const Relief relief = terrain.relief(place); std::abs(relief.rill.from_brook_m) > 3 ||
                                                         relief.to_water_m < 30 ||
                                                         terrain.landmark_by(place)) {
            continue;
        }
        const Vec2 above = on_middle(terrain, place);
        const Vec2 below = on_middle(terrain, above - terrain.landward(above) * 6);
        if (std::abs(terrain.relief(below).rill.from_brook_m) < 0.5 &&
            std::abs(terrain.relief(above).rill.from_brook_m) < 0.5) {
            REQUIRE(terrain.relief(below).ground < terrain.relief(above).ground);
            ++steps;
        }
    }
    CHECK(steps > 20);
}

TEST_CASE("No form breaks off where the squares that place them meet") {
    const Trial trial(valley(GENERATE(range(1, 5))));
    const Terrain& terrain = trial.world().land.terrain();
    double worst_m = 0;
    Dice dice(1, "test");
    for (int i = 0; i < 30'000; ++i) {
        const double square_m = std::array{150.0, 500.0, 2000.0, 4000.0, region_m}.at(i % 5);
        const Vec2 point = terrain.start().place + dice.within(9000);
        const Vec2 border{square_m * cell_of(point, square_m).x, point.z};
        worst_m = std::max(worst_m, std::abs(terrain.relief(border + Vec2{0.001, 0}).ground -
                                             terrain.relief(border - Vec2{0.001, 0}).ground));
    }
    CHECK(worst_m < 0.05);
}

TEST_CASE("Every kind of landmark is found, and each can be walked to from its valley") {
    std::set<std::string> kinds;
    for (const std::string& biome : lands()) {
        const Trial trial(game_in(biome, 3));
        const Land& land = trial.world().land;
        land.each_landmark_near(
            land.terrain().start().place, 24'000,
            [&](const LandmarkSite& site, const Landmark& kind) {
                kinds.insert(kind.id);
                INFO(kind.id << " in " << biome << " at " << site.centre.x << ", "
                             << site.centre.z);
                const Vec2 from = site.approach() +
                                  site.facing * (site.shape.stands == Stands::coast ? -140 : 140);
                CHECK(site.holds(site.approach()));
                if (land.going_at(from).is_passable()) {
                    CHECK_FALSE(
                        PathFinder(land).corners(from, site.approach(), plot_m, 30'000).empty());
                }
            });
    }
    CHECK(kinds.size() == base().all<Landmark>().entries.size());
}

TEST_CASE("A day's walk down a valley passes within sight of a landmark") {
    const std::string biome = GENERATE("taiga", "mammoth_steppe", "jungle", "desert");
    const Trial trial(game_in(biome, GENERATE(1U, 2U, 3U)));
    const Land& land = trial.world().land;
    const Drainage& drainage = *land.terrain().drainage();
    std::set<Cell> seen;
    Cell region = cell_of(land.terrain().start().place, region_m);
    for (int valley = 0; valley < 3; ++valley, region = drainage.atlas()->downstream(region)) {
        for (int step = 0; step < 20; ++step) {
            const Vec2 place = drainage.along_valley(region, step / 20.0);
            land.each_landmark_near(place, 2500,
                                    [&](const LandmarkSite& site, const Landmark& kind) {
                                        if (distance(site.centre, place) < kind.seen_m) {
                                            seen.insert(site.square);
                                        }
                                    });
        }
    }
    CHECK_FALSE(seen.empty());
}

TEST_CASE("From every chamber of a cave, a walker's way leads to every other and out") {
    const Trial trial(valley(GENERATE(1, 2, 3)));
    const Land& land = trial.world().land;
    int branching = 0;
    each_cell_near(land.terrain().start().place, 3 * region_m, region_m, [&](Cell region) {
        const Cave* found = land.caves().in(region);
        const Cave cave = found != nullptr ? *found : Cave{};
        branching += std::ranges::count(cave.passage, true, &Hollow::has_find) > 0 ? 1 : 0;
        for (const Hollow& from : cave.passage) {
            for (const Hollow& goal : cave.passage) {
                Vec2 place = from.place;
                double steepest = 0;
                bool barred = false;
                for (int step = 0; step < 400 && distance(place, goal.place) > 0.5; ++step) {
                    const Vec2 next = cave.clear(
                        place + unit(cave.way(place, goal.place, 0.3) - place) * 0.5, 0.3);
                    steepest = std::max(
                        steepest,
                        (land.terrain().ground(next) - land.terrain().ground(place)) / 0.5);
                    barred = barred || land.going_at(next).steep;
                    place = next;
                }
                REQUIRE(distance(place, goal.place) <= 0.5);
                REQUIRE(steepest < steepest_walk);
                REQUIRE_FALSE(barred);
            }
            if (from.has_find) {
                CHECK(land.plot_at(from.place).feature != nullptr);
            }
        }
    });
    CHECK(branching > 0);
}

} // namespace ochre::test
