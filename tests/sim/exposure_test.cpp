#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// One person and no wolves, at noon on the first day from `day` that has this weather.
Trial on_a_day(int day, Awaited weather = Awaited::fair) {
    static const Content content = modded("species.wolf.per_km2 = 0");
    Trial trial;
    trial.simulation = stage(
        content, {.scenario = content.get<Scenario>("bare_hands"), .day = day, .weather = weather});
    trial.apply(command::Autopilot{false});
    return trial;
}

Vec3 beside(const Trial& trial) {
    return at_height(trial.world().place_of(trial.me()) + Vec2{2, 0}, 0);
}

double feels_c(Trial trial) {
    trial.wait(5 * one_minute);
    return trial.person().feels_c;
}

} // namespace

TEST_CASE("A fire makes it feel warmer, and so does a windbreak to windward but not to leeward") {
    const auto with = [](std::string_view structure, double upwind_m) {
        Trial trial = on_a_day(320, Awaited::snowfall);
        const World& world = trial.world();
        const Vec2 here = world.place_of(trial.me());
        const Vec2 wind =
            unit(world.land.weather_model().weather(trial.now(), at_height(here, 0)).wind_m_s);
        if (!structure.empty()) {
            trial.spawn<Structure>(structure, at_height(here - wind * upwind_m, 0));
        }
        return feels_c(std::move(trial));
    };
    const double bare = with("", 0);

    CHECK(with("campfire", 2) == Approx(bare + 30));
    CHECK(with("windbreak", 2.5) > bare + 1);
    CHECK(with("windbreak", -2.5) == bare);
}

TEST_CASE("Rain wets a person and eats an open fire, but not under a roof") {
    const auto after_rain = [](bool sheltered) {
        Trial trial = on_a_day(120, Awaited::rain);
        const EntityId fire = trial.spawn<Structure>("campfire", beside(trial) + Vec3{20, 0, 0});
        if (sheltered) {
            trial.spawn<Structure>("hide_tent", beside(trial) - Vec3{2, 0, 0});
            trial.spawn<Structure>("hide_tent", beside(trial) + Vec3{20, 0, 0});
        }
        trial.wait(one_hour);
        return std::pair(trial.person().wetness,
                         ratio(trial.world().built[fire].burns_until - trial.now(), one_hour));
    };
    const auto [open_wetness, open_hours] = after_rain(false);
    const auto [sheltered_wetness, sheltered_hours] = after_rain(true);
    CHECK(open_wetness > 0.1);
    CHECK(sheltered_wetness < open_wetness / 2);
    CHECK(open_hours < 2.5);
    CHECK(sheltered_hours > open_hours + 0.4);
}

TEST_CASE("A spear that the wind blows against a tree comes down") {
    Trial trial = on_a_day(120, Awaited::storm);
    Cell cell = cell_of(own_band(trial.world()).camp, plot_m);
    while (!trial.world().land.plot(cell).solid ||
           trial.world().land.plot(cell).shape().height < 6) {
        ++cell.z;
    }
    const Cylinder trunk = trial.world().land.plot(cell).shape();
    const Vec2 wind =
        unit(trial.world().land.weather_model().weather(trial.now(), trunk.base).wind_m_s);
    const EntityId spear = trial.spawn<Item>("wooden_spear", trunk.base + at_height(wind * -1, 5));
    trial.set(spear, Property::vx, 10 * wind.x);
    trial.set(spear, Property::vz, 10 * wind.z);
    trial.wait_for<event::Landed>(spear, 3 * one_second);
    CHECK(distance(trial.world().place_of(spear), on_map(trunk.base)) < 1);
}

} // namespace ochre::test
