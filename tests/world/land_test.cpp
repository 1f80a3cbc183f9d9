#include "support/trial.hpp"

#include <set>

namespace ochre::test {

TEST_CASE("A plot is the same however long ago it was asked for") {
    const Trial trial(valley());
    const Land& land = trial.world().land;
    const Cell home = cell_of(land.terrain().start().place, plot_m);
    int features = 0;
    for (int step = 0; step < 4000; ++step) {
        const Cell cell{home.x + step % 8 * 512, home.z + step / 80};
        REQUIRE(land.plot(cell).feature == land.scatter(cell).feature);
        features += land.plot(cell).feature != nullptr ? 1 : 0;
    }
    CHECK(features > 100);
}

TEST_CASE("The test range is level up to a deep lake") {
    const Trial trial;
    const Land& land = trial.world().land;
    CHECK(land.terrain().ground({99.9, -500}) == 0);
    CHECK(land.terrain().water_level({150, 0}) == 0);
    CHECK(land.water_depth({150, 0}) > 10);
    CHECK(trial.world().bodies.size() == 1);
    CHECK(date_of(trial.now()).hour == 12);
}

TEST_CASE("Every plant and deposit is found in its own biomes") {
    std::set<const Feature*> found;
    for (const Biome& biome : base().all<Biome>()) {
        NewGame game = valley();
        game.scenario.biome = base().id_of(biome);
        game.scenario.rugged = biome.lies == Lies::inland ? 0.7 : 0.06;
        if (biome.lies == Lies::nowhere) {
            continue;
        }
        const Trial trial(game);
        const Land& land = trial.world().land;
        const Vec2 start = land.terrain().start().place;
        CHECK(land.biome_at(start).id == biome.id);
        for (const double reach_m : {150, 2500}) {
            Dice dice(1, "test");
            for (int i = 0; i < 8000; ++i) {
                const Plot plot = land.scatter(cell_of(start + dice.within(reach_m), plot_m));
                if (plot.feature != nullptr &&
                    contains(plot.feature->biomes, base().id_of(biome))) {
                    found.insert(plot.feature);
                }
            }
        }
    }
    const auto check_all = [&](const auto& catalog) {
        for (const Feature& feature : catalog) {
            INFO(feature.id);
            CHECK(found.contains(&feature) != feature.biomes.empty());
        }
    };
    check_all(base().all<Plant>());
    check_all(base().all<Deposit>());
}

TEST_CASE("A continent has tens of thousands of caves, of every kind, with headroom throughout") {
    const Trial trial(valley(GENERATE(1, 2)));
    constexpr int sampled = 7;
    ForEach<CaveKind, int> counts;
    Atlas::each_region([&](Cell region) {
        const Cave* cave = region.x % sampled == 0 && region.z % sampled == 0
                               ? trial.world().land.caves().in(region)
                               : nullptr;
        if (cave == nullptr) {
            return;
        }
        counts[cave->kind] += sampled * sampled;
        Dice dice(cave->key, "test");
        for (int probe = 0; probe < 20; ++probe) {
            const Vec2 place = cave->clear(cave->centre + dice.within(cave->radius_m), 0.3);
            REQUIRE((!cave->covers(place) ||
                     (cave->roof_m(place) > (cave->kind == CaveKind::deep_cave ? 1.3 : 2.3) &&
                      cave->top_m(place) > cave->roof_m(place) + 1)));
        }
    });
    CHECK(counts[CaveKind::shelter] > 10'000);
    CHECK(counts[CaveKind::cave] > 10'000);
    CHECK(counts[CaveKind::deep_cave] > 3000);
}

} // namespace ochre::test
