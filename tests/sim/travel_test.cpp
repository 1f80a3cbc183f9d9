#include "sim/checks/invariants.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// The node of the nearest region east of the start that is at least so far off and of this sort.
Vec2 east_of_start(const Trial& trial, int regions, Standing water) {
    const Drainage& drainage = *trial.world().land.terrain().drainage();
    Cell cell = cell_of(own_band(trial.world()).camp, region_m);
    for (cell.x += regions; (*drainage.atlas())[cell].water != water;) {
        ++cell.x;
    }
    return drainage.along_valley(cell, 0);
}

} // namespace

TEST_CASE("The band travels for days, living off the land, and arrives together") {
    Trial trial(valley(GENERATE(1, 2, 3)));
    const Vec2 start = own_band(trial.world()).camp;
    const Vec2 goal = east_of_start(trial, 8, Standing::none) + Vec2{120, 120};
    CHECK_FALSE(own_band(trial.world()).chart.has_seen(goal));
    trial.apply(command::Autopilot{});
    trial.wait(one_day);
    for (const Cause cause : {Cause::danger, Cause::damage, Cause::illness}) {
        trial.apply(command::InterruptOn{cause, false});
    }

    const Turns setting_out = trial.now();
    REQUIRE_FALSE(trial.apply(command::Travel{goal}).refusal);
    trial.wait(one_day);
    Trial twin(valley(trial.world().setting.terrain.seed));
    twin.simulation = Simulation(base(), trial.state(), &trial.world().land.terrain());
    twin.reload();
    // A grave wound halts the band whatever the player has chosen, and it then sets out again.
    for (int tries = 0; tries < 4 && distance(trial.world().place_of(trial.me()), goal) > 20;
         ++tries) {
        for (Trial* each : {&trial, &twin}) {
            CHECK((own_band(each->world()).journey.is_under_way() ||
                   !each->apply(command::Travel{goal}).refusal));
            CHECK_FALSE(each->wait_for<event::JourneyEnded>(trial.me(), 12 * one_day).refusal);
        }
    }
    CHECK(twin.simulation.hash() == trial.simulation.hash());

    CHECK(trial.now() - setting_out > span_of(distance(start, goal) / 1.4, one_second));
    CHECK(distance(trial.world().place_of(trial.me()), goal) < 20);
    CHECK(trial.world().is_steered(trial.me()));
    CHECK(own_band(trial.world()).chart.has_seen(goal));
    CHECK(find_violations(base(), trial.state()).empty());
    for (const auto& [id, person] : trial.world().people) {
        CHECK(distance(trial.world().place_of(id), goal) < 1500);
        CHECK(person.needs[Need::water] > 15);
    }
}

TEST_CASE("A place that can't be reached is refused with the reason") {
    Trial trial(valley());
    const std::string before = trial.simulation.hash();
    CHECK(trial.apply(command::Travel{east_of_start(trial, 1, Standing::sea)}).refusal.why ==
          Why::open_water);
    CHECK(trial.apply(command::Travel{{1e9, 0}}).refusal.why == Why::invalid);
    CHECK(trial.simulation.hash() == before);
}

TEST_CASE("Markers are kept in a save until they are removed") {
    Trial trial;
    trial.apply(command::Mark{{5, 6}, "Flint %s"});
    trial.reload();
    CHECK(own_band(trial.world()).chart.markers.at(0).name == "Flint %s");
    trial.apply(command::Unmark{own_band(trial.world()).chart.markers.at(0).id});
    CHECK(own_band(trial.world()).chart.markers.empty());
}

} // namespace ochre::test
