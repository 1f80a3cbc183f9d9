#include "support/trial.hpp"
#include "world/sky.hpp"

#include <rapidcheck.h>

namespace ochre::test {

TEST_CASE("On any seed the game starts on dry ground a short walk from water") {
    CHECK(rc::check([](std::uint64_t seed) {
        const Terrain terrain(empty_state(valley(seed)).setting.terrain);
        const Vec2 start = terrain.start().place;
        const Relief shore = terrain.relief(terrain.waterside(start));
        RC_ASSERT(terrain.relief(start).to_water_m > 10);
        RC_ASSERT(distance(terrain.waterside(start), start) < 40);
        RC_ASSERT(shore.ground < shore.water);
    }));
}

TEST_CASE("The ground has no steps") {
    const Terrain terrain(empty_state(valley()).setting.terrain);
    Dice dice(1, "test");
    for (int i = 0; i < 20'000; ++i) {
        const Vec2 place = terrain.start().place + dice.within(9000);
        REQUIRE(terrain.ground(place + Vec2{0.01, 0.01}) ==
                Approx(terrain.ground(place)).margin(0.5));
    }
}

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

TEST_CASE("The sun rises in the east, and summer days are the longer") {
    const auto hours_of_sun = [](int day) {
        int minutes = 0;
        for (int minute = 0; minute < 1440; ++minute) {
            minutes += sun_direction(day * one_day + minute * one_minute, {}).y > 0 ? 1 : 0;
        }
        return minutes / 60.0;
    };
    CHECK(sun_direction(20 * one_day + 6 * one_hour, {}).x == Approx(1).margin(0.01));
    CHECK(hours_of_sun(111) == Approx(15.4).margin(0.2));
    CHECK(hours_of_sun(294) == Approx(8.6).margin(0.2));
}

TEST_CASE("Clouds drift with the wind") {
    const Cloud before = clouds_near(1, one_day, {}, 6000).at(0);
    const auto later = clouds_near(1, one_day + one_minute, {}, 9000);
    const auto same = std::ranges::find(later, before.shape, &Cloud::shape);
    REQUIRE(same != later.end());
    CHECK(same->centre.x - before.centre.x == Approx(540));
}

} // namespace ochre::test
