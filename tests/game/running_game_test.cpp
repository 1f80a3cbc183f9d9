#include "game/running_game.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

using Phase = RunningGame::Phase;

Simulation pair_on_the_range() {
    NewGame game = flat();
    game.scenario.band = 2;
    return {base(), game};
}

void advance(RunningGame& game) {
    game.advance(Clock::now() + std::chrono::hours(1));
}

} // namespace

TEST_CASE("A running game tells what came of a command at once, and runs a turn for each render") {
    RunningGame game("Test", pair_on_the_range(), std::nullopt);
    std::vector<EventKind> heard;
    game.listener = [&](const Event& event) { heard.push_back(event.kind()); };
    game.give(command::Look{1, 0});
    CHECK(heard == std::vector{kind_of<event::Obeyed>});
    const Turns start = game.world().now;
    advance(game);
    CHECK(game.world().now == start + one_turn);
}

TEST_CASE("A journey has its own pace, and the game is back in play at 1x when it ends") {
    RunningGame game("Test", pair_on_the_range(), std::nullopt);
    game.pace().faster();
    REQUIRE_FALSE(game.give(command::Travel{{-2000, 0}}).refusal);
    int renders = 0;
    for (; game.phase() == Phase::journey && renders < 50; ++renders) {
        advance(game);
    }
    CHECK(is_between(renders, 1, 10));
    CHECK(game.world().place_of(game.player()).x < -1900);
    CHECK(game.pace().turns_per_render(game.world()) == one_turn);
}

TEST_CASE("A time-lapse halts for a death in the band, if that was asked for") {
    const bool asked = GENERATE(true, false);
    RunningGame game("Test", pair_on_the_range(), std::nullopt);
    ForEach<Halt, bool> halts;
    halts[Halt::death] = asked;
    game.begin_lapse(one_day, halts);
    game.simulation().apply(
        command::Set{own_band(game.world()).members.at(1), Property::health, 0});
    advance(game);
    CHECK(game.phase() == Phase::lapse);
    CHECK(game.is_lapse_over() == asked);
    game.end_lapse();
    CHECK(game.phase() == Phase::play);
    CHECK(game.world().is_steered(game.player()));
}

TEST_CASE("A time-lapse sees a move of the camp through, and keeps the body on autopilot") {
    RunningGame game("Test", pair_on_the_range(), std::nullopt);
    game.begin_lapse(one_minute, {});
    REQUIRE_FALSE(game.give(command::Travel{{-2000, 0}}).refusal);
    for (int renders = 0; !game.is_lapse_over() && renders < 100'000; ++renders) {
        advance(game);
    }
    CHECK(game.world().place_of(game.player()).x < -1900);
    CHECK(game.world().mode_of(game.player()) == Mode::mind);
}

TEST_CASE("Work that a time-lapse leaves unfinished is hurried like any other") {
    RunningGame game("Test", pair_on_the_range(), std::nullopt);
    game.simulation().apply(command::Set{game.player(), Property::fatigue, 90});
    game.begin_lapse(one_day, {});
    const auto has_long_work = [&] {
        const auto& activity = game.world().people[game.player()].activity;
        return activity && activity->until > game.world().now + one_hour;
    };
    while (!has_long_work() && !game.is_lapse_over()) {
        advance(game);
    }
    game.end_lapse();
    CHECK(game.pace().turns_per_render(game.world()) > Turns{16});
}

TEST_CASE("An autosave is due once in each period, and only if there is play to lose") {
    const Folder folder;
    RunningGame game("Test", pair_on_the_range(), SaveFolder(folder.path()));
    const auto is_due_after = [&, start = Clock::now()](int minutes) {
        return game.is_autosave_due(start + std::chrono::minutes(minutes), Seconds(300));
    };
    CHECK_FALSE(is_due_after(4));
    CHECK(is_due_after(6));
    game.save(Slot::automatic);
    CHECK_FALSE(is_due_after(12));
    advance(game);
    CHECK_FALSE(is_due_after(13));
    CHECK(is_due_after(18));
    const auto saved = SaveFolder(folder.path()).latest(base()).save;
    CHECK((saved && saved->header.name == "Test"));
}

} // namespace ochre::test
