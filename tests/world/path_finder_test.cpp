#include "support/trial.hpp"
#include "world/path_finder.hpp"

namespace ochre::test {

TEST_CASE("A line costs its length when dry, more when wet, and can't cross open water") {
    const Trial trial;
    const Land& land = trial.world().land;
    const PathFinder warm(land);
    const PathFinder cold(land, {.keeps_dry_m = 500});
    CHECK(cold.cost_m({0, 0}, {30, 40}) == 50);
    CHECK(warm.cost_m({90, 0}, {110, 0}) > 40);
    CHECK(std::abs(cold.cost_m({90, 0}, {110, 0}) - warm.cost_m({90, 0}, {110, 0}) - 500) < 1e-6);
    CHECK(warm.cost_m({90, 0}, {300, 0}) == no_way_m);
    CHECK(PathFinder(land, {.frozen = true}).cost_m({90, 0}, {300, 0}) == 210);
}

TEST_CASE("A line is sounded only as far as the first water that is deep enough") {
    const Trial trial;
    const PathFinder finder(trial.world().land);
    const double first_m = finder.deepest_m({90, 0}, {300, 0}, 0.1);
    CHECK(first_m > 0.1);
    CHECK(first_m < finder.deepest_m({90, 0}, {300, 0}));
}

TEST_CASE("A route's longest dry stretch is that out of reach of fresh water") {
    const Trial trial;
    const Terrain& terrain = trial.world().land.terrain();
    CHECK(longest_dry_stretch_m(terrain, {0, 0}, {{0, 50'000}}) == 0);
    const double dry_m = longest_dry_stretch_m(terrain, {0, 0}, {{-23'000, 0}, {0, 0}});
    CHECK(dry_m > 39'000);
    CHECK(dry_m < 42'000);
}

} // namespace ochre::test
