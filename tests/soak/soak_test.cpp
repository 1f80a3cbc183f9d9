#include "soak/soak.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

SoakReport soak(const NewGame& game, const SoakPlan& plan) {
    Simulation simulation(base(), game);
    return run_soak(simulation, plan);
}

} // namespace

TEST_CASE("The hash is the same at every speed and across reloads, and differs by seed") {
    NewGame game = valley(1, 8);
    game.scenario.year = GENERATE(1, 100);
    const SoakReport usual = soak(game, {2 * one_day, Turns{100'000}});
    CHECK(usual.violations.empty());
    CHECK(soak(game, {2 * one_day, Turns{1}}).hash == usual.hash);
    CHECK(soak(game, {2 * one_day, Turns{64}}).hash == usual.hash);

    const SoakReport reloaded = soak(game, {2 * one_day, Turns{64}, Turns{9973}});
    CHECK(reloaded.reloads == 259);
    CHECK(reloaded.hash == usual.hash);
    CHECK(reloaded.tiers == usual.tiers);
    CHECK(reloaded.events == usual.events);

    game.seed = 2;
    CHECK(soak(game, {2 * one_day}).hash != usual.hash);
}

TEST_CASE("A band of eight lives through a year among a hundred animals") {
    const SoakReport report = soak(valley(1, 8), {one_year});
    CHECK(report.violations.empty());
    CHECK(report.band_survived());
    CHECK(report.animals_mean >= 100);
    CHECK(report.tiers.values ==
          std::array<std::int64_t, 6>{473'040'000, 31'536'000, 525'600, 8760, 365, 1});
    for (const char* action : {"butcher", "sew_parka", "make_windbreak", "gather_nuts"}) {
        INFO(action);
        CHECK(report.actions.contains(action));
    }
}

TEST_CASE("A soak reports a band that dies") {
    const SoakReport report = soak(flat(), {60 * one_day});
    CHECK_FALSE(report.band_survived());
    CHECK(report.deaths[Cause::hunger] == 1);
    CHECK(report.births() == 0);
}

TEST_CASE("A soak stops at a violation") {
    State state = Trial(valley()).state();
    state.agenda.cancel_all(state.herds.begin()->id);
    Simulation simulation(base(), state);
    const SoakReport report = run_soak(simulation, {one_day});
    CHECK_THAT(report.violations.at(0).what, has("stuck"));
    CHECK(report.turns < one_day);
}

TEST_CASE("A soak notices someone who gets nothing done") {
    const Content content = modded("action.rest.duration_s = 800000\n"
                                   "species.human.water.lasts_h = 9000\n"
                                   "species.human.food.lasts_h = 9000\n");
    Simulation simulation(content, new_game_of(content, "flat", 1));
    CHECK_THAT(run_soak(simulation, {3 * one_day}).violations.at(0).what,
               has("no action finished"));
}

} // namespace ochre::test
