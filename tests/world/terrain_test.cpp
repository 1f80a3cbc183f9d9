/// What holds on every seed.
#include "support/trial.hpp"

#include <set>

namespace ochre::test {
namespace {

Cell any_land(const Atlas& atlas, Dice& dice) {
    while (true) {
        const Cell cell{dice.whole(-256, 255), dice.whole(-256, 255)};
        if (atlas[cell].water == Standing::none) {
            return cell;
        }
    }
}

} // namespace

TEST_CASE("Every valley leads down to the sea, and no river climbs") {
    const Terrain terrain({.landform = Landform::continent,
                           .seed = GENERATE(range(1U, 9U)),
                           .sculpting = GENERATE(Sculpting{}, sculpting_of(base()))});
    const Drainage& drainage = *terrain.drainage();
    const Atlas& atlas = *drainage.atlas();
    int climbs = 0;
    Atlas::each_region([&](Cell cell) {
        climbs += atlas[atlas.downstream(cell)].level_m > atlas[cell].level_m ? 1 : 0;
    });
    CHECK(climbs == 0);

    Dice dice(atlas.seed(), "test");
    for (int river = 0; river < 20; ++river) {
        double lowest = 1e9;
        double climbed = 0;
        double driest = -1e9;
        int regions = 0;
        for (Cell cell = any_land(atlas, dice); atlas[cell].water != Standing::sea;
             cell = atlas.downstream(cell)) {
            REQUIRE(++regions < 5000);
            for (int step = 0; step < 20 && atlas[cell].half_width_m > 0; ++step) {
                const Relief relief = terrain.relief(drainage.along_valley(cell, step / 20.0));
                climbed = std::max(climbed, relief.water - lowest);
                lowest = std::min(lowest, relief.water);
                driest = std::max(driest, relief.above_valley());
            }
        }
        CHECK(climbed < 0.01);
        CHECK(driest < 0);
    }
}

TEST_CASE("The ground matches across region borders, out to the continent's edge") {
    const Terrain terrain({.landform = Landform::continent,
                           .seed = GENERATE(1U, 2U, 3U),
                           .mountain_height_m = 1150,
                           .sculpting = sculpting_of(base())});
    Dice dice(1, "test");
    double worst = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Vec2 corner = Vec2{1, 0} * dice.whole(-256, 256) + Vec2{0, 1} * dice.whole(-256, 256);
        const Vec2 along = dice.chance(0.5) ? Vec2{1, 0} : Vec2{0, 1};
        const Vec2 border = (corner + along * dice.fraction()) * region_m;
        const Vec2 across = right_of(along) * 0.001;
        worst = std::max(worst, std::abs(terrain.relief(border + across).ground -
                                         terrain.relief(border - across).ground));
    }
    CHECK(worst < 0.05);
}

TEST_CASE("A continent has every biome, lakes, and rain shadows behind its ranges") {
    const Trial trial(valley(GENERATE(range(1, 5))));
    const Atlas& atlas = *trial.world().land.terrain().drainage()->atlas();
    std::set<std::string> biomes;
    Dice dice(1, "test");
    for (int i = 0; i < 20'000; ++i) {
        const Vec2 place = centre_of(any_land(atlas, dice), region_m) + dice.within(4000);
        biomes.insert(trial.world().land.biome_at(place).id);
    }
    CHECK(biomes.size() == 10);

    int lakes = 0;
    double windward = 0;
    double leeward = 0;
    Atlas::each_region([&](Cell cell) {
        const Region& west = atlas[{cell.x - 6, cell.z}];
        const Region& east = atlas[{cell.x + 6, cell.z}];
        lakes += atlas[cell].water == Standing::lake ? 1 : 0;
        if (atlas[cell].level_m > std::max(west.level_m, east.level_m) + 300) {
            windward += west.rain_mm;
            leeward += east.rain_mm;
        }
    });
    CHECK(lakes > 0);
    CHECK(windward > 1.5 * leeward);
}

TEST_CASE("On every seed the band starts on dry ground, by fresh water, and lives") {
    Trial trial(valley(GENERATE(range(10, 22)), 2));
    const Terrain& terrain = trial.world().land.terrain();
    const Vec2 start = terrain.start().place;
    CHECK(trial.world().land.biome_at(start).id == "taiga");
    CHECK(terrain.relief(start).to_water_m > 10);
    CHECK(distance(terrain.waterside(start).value_or(Vec2{}), start) < 60);
    trial.apply(command::Autopilot{});
    trial.wait(4 * one_day);
    for (const Property property : {Property::water, Property::food, Property::warmth}) {
        CHECK(trial.get(trial.me(), property) > 40);
    }
}

} // namespace ochre::test
