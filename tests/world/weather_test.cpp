#include "support/trial.hpp"
#include "world/sky.hpp"

namespace ochre::test {

TEST_CASE("The sun rises in the east, and days lengthen with summer and latitude") {
    const auto hours_of_sun = [](int day, double degrees_north) {
        const Vec2 place{0, (38 - degrees_north) * 111'200};
        int minutes = 0;
        for (int minute = 0; minute < 1440; ++minute) {
            minutes += sun_direction(day * one_day + minute * one_minute, place).y > 0 ? 1 : 0;
        }
        return minutes / 60.0;
    };
    CHECK(sun_direction(20 * one_day + 6 * one_hour, {}).x == Approx(1).margin(0.01));
    CHECK(hours_of_sun(111, 45) == Approx(15.4).margin(0.2));
    CHECK(hours_of_sun(294, 45) == Approx(8.6).margin(0.2));
    CHECK(hours_of_sun(111, 25) == Approx(13.6).margin(0.2));
}

TEST_CASE("The full moon stands opposite the sun, and the new moon beside it") {
    const auto nearness = [](double day) {
        const Turns turn = span_of(day, one_day);
        return dot(moon_direction(turn, {}), sun_direction(turn, {}));
    };
    CHECK(nearness(8.765) == Approx(-1).margin(0.01));
    CHECK(nearness(23.53) == Approx(1).margin(0.01));
    CHECK(nearness(8.765 + 29.53) == Approx(-1).margin(0.01));
}

TEST_CASE("Clouds drift with the wind, and multiply with the cover") {
    const Cloud before = clouds_near({1, {}, 0.3}, {}, 6000).at(0);
    const auto later = clouds_near({1, {540, 0}, 0.3}, {}, 9000);
    const auto same = std::ranges::find(later, before.shape, &Cloud::shape);
    REQUIRE(same != later.end());
    CHECK(same->centre.x - before.centre.x == Approx(540));
    CHECK(clouds_near({1, {}, 1}, {}, 9000).size() > 1.8 * later.size());
}

TEST_CASE("Wind chill follows the North American index") {
    CHECK(wind_chill_c(-10, 30 / 3.6) == Approx(-19.5).margin(0.05));
    CHECK(wind_chill_c(-10, 1) == -10);
    CHECK(wind_chill_c(15, 10) == 15);
}

TEST_CASE("A year brings every sort of weather, and about the region's rain") {
    const Trial trial(valley());
    const Vec2 place = own_band(trial.world()).camp;
    const Relief relief = trial.world().land.terrain().relief(place);
    const WeatherModel& weather_model = trial.world().land.weather_model();
    std::map<std::string, int> hours;
    double fallen_mm = 0;
    for (Turns turn; turn < 4 * one_year; turn += one_hour) {
        const Weather weather = weather_model.weather(turn, at_height(place, relief.ground));
        fallen_mm += weather.fall_mm_h / 4;
        hours["rain"] += weather.rain_mm_h() > 0.1 ? 1 : 0;
        hours["snow"] += weather.is_snowing() ? 1 : 0;
        hours["fog"] += weather.fog > 0.5 ? 1 : 0;
        hours["thunder"] += weather.thunder > 0.3 ? 1 : 0;
        hours["clear"] += weather.cloud < 0.2 ? 1 : 0;
        hours["gale"] += length(weather.wind_m_s) > 9 ? 1 : 0;
    }
    for (const auto& [sort, count] : hours) {
        INFO(sort);
        CHECK(count > 20);
    }
    CHECK(fallen_mm == Approx(relief.rain_mm).epsilon(0.4));
    CHECK(weather_model.weather({}, at_height(place, 0)).temperature_c -
              weather_model.weather({}, at_height(place, 1000)).temperature_c ==
          Approx(6.5));
}

TEST_CASE("Snow and ice come with winter and go with summer, however they are asked for") {
    const Trial trial(valley());
    const Vec2 place = own_band(trial.world()).camp;
    const WeatherModel& daily = trial.world().land.weather_model();
    for (int day = 0; day < 730; ++day) {
        const Frost frost = daily.frost(day * one_day + 7 * one_hour, place);
        const Frost fresh =
            WeatherModel(trial.world().land.terrain()).frost(day * one_day + 7 * one_hour, place);
        REQUIRE(frost.snow_m == fresh.snow_m);
        REQUIRE(frost.ice_m == fresh.ice_m);
    }
    CHECK(daily.frost(340 * one_day, place).snow_m > 0.1);
    CHECK(daily.frost(340 * one_day, place).is_frozen());
    CHECK(daily.frost(one_year + 120 * one_day, place).snow_m == 0);
    CHECK_FALSE(daily.frost(one_year + 120 * one_day, place).is_frozen());
}

TEST_CASE("Leaves turn and fall in the north, and never in the south") {
    CHECK(leaves_at({}, 0, 130 * one_day).turned == 0);
    CHECK(leaves_at({}, 0, 200 * one_day).turned == 1);
    CHECK(leaves_at({}, 0, 200 * one_day).fallen == 0);
    CHECK(leaves_at({}, 0, 300 * one_day).fallen == 1);
    CHECK(leaves_at({0, 1'500'000}, 0, 300 * one_day).fallen == 0);
}

} // namespace ochre::test
