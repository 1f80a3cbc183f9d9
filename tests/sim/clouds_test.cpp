#include "sim/queries/clouds.hpp"
#include "sim/queries/surroundings.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// Lets time pass with the band on autopilot, until the test holds.
bool comes_about(Trial& trial, const auto& holds) {
    trial.apply(command::Autopilot{});
    for (const Turns end = trial.now() + 20 * one_day; trial.now() < end; trial.wait(one_minute)) {
        if (holds()) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("Clouds drift with the wind, and are the same after a reload") {
    Trial trial(valley());
    const Vec2 camp = own_band(trial.world()).camp;
    trial.apply(command::SetWeather{Awaited::rain, one_day});
    trial.wait(20 * one_minute);
    const Cloud first = clouds_round(trial.world(), camp, 3000).at(0);
    const Vec2 wind = weather_outdoors(trial.world(), at_height(camp, 0)).wind_m_s;
    trial.wait(one_minute);
    trial.reload();
    const std::vector<Cloud> later = clouds_round(trial.world(), camp, 6000);
    const auto same = std::ranges::find(later, first.shape, &Cloud::shape);
    REQUIRE(same != later.end());
    CHECK(distance(on_map(same->centre - first.centre), wind * (2.5 * 60)) < 30);
}

TEST_CASE(
    "A cloud that passes over dims the light and brings a shower, which wets only those under it") {
    Trial trial(valley(1, 1));
    const World& world = trial.world();
    const Vec3 camp = at_height(own_band(world).camp, 0);
    REQUIRE(comes_about(trial, [&] {
        return world.land.weather_model().weather(world.now, camp).fall_mm_h == 0 &&
               weather_at(world, camp).fall_mm_h > 1 && daylight(world.now, on_map(camp)) == 1;
    }));
    CHECK(shade_at(world, on_map(camp)) > 0.6);
    int dry = 0;
    double brightest = 0;
    for (int side = 0; side < 12; ++side) {
        const Vec2 place = on_map(camp) + heading(side) * 4000;
        dry += weather_at(world, at_height(place, 0)).fall_mm_h == 0 ? 1 : 0;
        brightest = std::max(brightest, 1 - shade_at(world, place));
    }
    CHECK(dry > 6);
    CHECK(brightest > 0.5);
    CHECK(light_at(world, on_map(camp) + Vec2{40, 0}) < 0.8);
}

TEST_CASE("Clouds and other bands come round each far member, and the clouds go when they do") {
    Trial trial(valley());
    const World& world = trial.world();
    const EntityId walker = own_band(world).members.at(1);
    const Vec2 home = world.place_of(walker);
    const Vec2 far = home + Vec2{0, -200'000};
    const auto put = [&](Vec2 place) {
        trial.set(walker, Property::x, place.x);
        trial.set(walker, Property::z, place.z);
    };
    trial.wait(next_multiple(trial.now(), one_day) - trial.now() - 15 * one_minute);
    REQUIRE(world.clouds.size() == 1);
    put(far);
    trial.wait(15 * one_minute);
    CHECK(world.clouds.size() == 2);
    CHECK(world.peopled.contains(cell_of(far, region_m)));
    put(home);
    trial.wait(15 * one_minute);
    CHECK(world.clouds.size() == 1);
}

TEST_CASE("Rain washes away the tracks that it falls on, and no others") {
    Trial trial(valley());
    State state = trial.state();

    const Turns hour = next_multiple(state.now, one_hour);
    state.signs.clear();
    Dice dice(1, "places");
    for (int count = 0; count < 200; ++count) {
        const Vec2 place = dice.within(0.9 * continent_half_m);
        state.signs.push_back({Spoor::tracks, base().get<Species>("wolf"), 1, place, place,
                               state.now, hour + 10 * one_day});
    }
    const std::vector<Sign> before = state.signs;
    trial.simulation = Simulation(base(), state, &trial.world().land.terrain());
    trial.wait(hour - trial.now());
    std::set<bool> outcomes;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const bool wet =
            weather_outdoors(trial.world(),
                             at_height(centre_of(cell_of(before[i].from, 500), 500), 0))
                .fall_mm_h > 0;
        CHECK((trial.world().signs.at(i).gone_at < before[i].gone_at) == wet);
        outcomes.insert(wet);
    }
    CHECK(outcomes.size() == 2);
}

} // namespace ochre::test
