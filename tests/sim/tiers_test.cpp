/// The numbers of the loop's contract, in year 1 and in year 100.
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("Each tier runs on its whole turns, within the tier before") {
    NewGame game = flat(GENERATE(1, 100));
    game.scenario.day = 365;
    game.scenario.hour = 0;
    Trial trial(game);
    trial.wait(one_day - one_turn);
    CHECK(trial.simulation.tier_counts().values ==
          std::array<std::int64_t, 6>{1'295'999, 86'399, 1439, 23, 0, 0});
    trial.wait(one_turn);
    CHECK(trial.simulation.tier_counts().values ==
          std::array<std::int64_t, 6>{1'296'000, 86'400, 1440, 24, 1, 1});
    CHECK(trial.events<event::Birthday>(trial.me()).size() == 1);
}

TEST_CASE("The frame tier's systems run in the contract's order") {
    std::vector<std::string_view> frame;
    for (const System& system : systems()) {
        if (system.tier == Tier::frame) {
            frame.push_back(system.name);
        }
    }
    CHECK(frame == std::vector<std::string_view>{"band members", "missiles", "animal movement",
                                                 "attacks", "surprise", "rafts", "falling",
                                                 "contacts", "clouds"});
    CHECK(std::ranges::is_sorted(systems(), {}, &System::tier));
}

TEST_CASE("An attack is resolved after 15 turns and ends after 30, for people and animals") {
    Trial trial(flat(GENERATE(1, 100)));
    const EntityId wolf = trial.spawn<Species>("wolf", {1, 0, 0});
    trial.apply(command::Hold{Control::attack});
    trial.wait(10 * one_second);
    for (const EntityId fighter : {trial.me(), wolf}) {
        const auto starts = trial.events<event::AttackStarted>(fighter);
        REQUIRE(starts.size() >= 2);
        CHECK(trial.events<event::AttackResolved>(fighter).at(0).turn - starts[0].turn ==
              Turns{15});
        CHECK(trial.events<event::AttackEnded>(fighter).at(0).turn - starts[0].turn == Turns{30});
        CHECK(starts[1].turn - starts[0].turn >= Turns{30});
    }
    const auto own = trial.events<event::AttackStarted>(trial.me());
    CHECK(own[1].turn - own[0].turn == Turns{30});
}

TEST_CASE("An attack hits only what is in reach on its 15th turn") {
    const auto [first_x, last_x, hits] =
        GENERATE(table<double, double, bool>({{1, 9, false}, {9, 1, true}, {1, -1, false}}));
    Trial trial(flat(GENERATE(1, 100)));
    const EntityId deer = trial.spawn<Species>("red_deer", {first_x, 0, 0});
    trial.apply(command::Surprise{deer});
    trial.apply(command::Press{Control::attack});
    trial.wait(Turns{14});
    CHECK(trial.get(deer, Property::health) == 100);
    trial.set(deer, Property::x, last_x);
    trial.wait(one_turn);
    CHECK(trial.events<event::AttackResolved>(trial.me()).at(0).victim ==
          (hits ? deer : EntityId{}));
    CHECK((trial.get(deer, Property::health) < 100) == hits);
}

TEST_CASE("A surprised person loses 60 turns, and is free on the 61st") {
    Trial trial(flat(GENERATE(1, 100)));
    trial.apply(command::Surprise{trial.me()});
    trial.apply(command::Hold{Control::forward});
    trial.apply(command::Hold{Control::attack});
    trial.wait(Turns{60});
    CHECK(trial.get(trial.me(), Property::x) == 0);
    CHECK(trial.events<event::AttackStarted>(trial.me()).empty());
    trial.wait(one_turn);
    CHECK(trial.get(trial.me(), Property::x) > 0);
    CHECK(trial.events<event::SurpriseEnded>(trial.me()).at(0).turn -
              trial.events<event::Surprised>(trial.me()).at(0).turn ==
          Turns{61});
}

TEST_CASE("A surprised wolf neither moves nor bites for 60 turns") {
    Trial trial(flat(GENERATE(1, 100)));
    const EntityId wolf = trial.spawn<Species>("wolf", {GENERATE(1.0, 8.0), 0, 0});
    const Vec2 place = trial.world().place_of(wolf);
    const Turns start = trial.now();
    trial.apply(command::Surprise{wolf});
    trial.wait(Turns{60});
    CHECK(trial.world().place_of(wolf) == place);
    CHECK(trial.events<event::AttackStarted>(wolf).empty());
    CHECK(trial.wait_for<event::SurpriseEnded>(wolf).turn - start == Turns{61});
    CHECK(trial.wait_for<event::Hurt>(trial.me(), 5 * one_second).culprit == wolf);
}

TEST_CASE("Drinking adds 1 water every 10 turns, and ends by itself at 100") {
    Trial trial(flat(GENERATE(1, 100)));
    trial.set(trial.me(), Property::x, 99);
    trial.set(trial.me(), Property::water, 4);
    trial.apply(command::InterruptOn{Cause::thirst, false});
    REQUIRE_FALSE(trial.start("drink_water"));
    for (int turn = 1; turn <= 960; ++turn) {
        REQUIRE(trial.is_busy());
        trial.wait(one_turn);
        const int sips = turn / 10;
        REQUIRE(trial.get(trial.me(), Property::water) == 4 + sips);
    }
    CHECK_FALSE(trial.is_busy());
    CHECK(trial.events<event::ActionFinished>(trial.me()).size() == 1);
}

TEST_CASE("During an action the player can't move or fight, but can stop") {
    Trial trial;
    REQUIRE_FALSE(trial.start("rest"));
    for (const Control control : {Control::forward, Control::jump, Control::attack}) {
        trial.apply(command::Hold{control});
    }
    trial.wait(one_minute);
    CHECK(trial.world().place_of(trial.me()) == Vec2{});
    CHECK(trial.events<event::AttackStarted>(trial.me()).empty());
    trial.apply(command::Stop{});
    trial.wait(one_turn);
    CHECK(trial.get(trial.me(), Property::x) > 0);
}

} // namespace ochre::test
