/// A load changes nothing, whatever was going on when the game was saved.
#include "sim/queries/inventory.hpp"
#include "sim/state/hash.hpp"
#include "support/desk.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// Continues from the world, and checks that saving again at once gives the same.
void continue_from(Desk& desk, const Trial& trial, const std::string& screen,
                   const std::optional<TimeLapse>& lapse = {}) {
    desk.save_folder().store("Band", Slot::manual,
                             encode_save(base(), trial.state(), "Band", {}, lapse));
    desk.launch({"play", "--continue"});
    CHECK_THAT(desk.await("loaded turn "), has(trial.simulation.hash()));
    desk.await("screen: " + screen);
    desk.xdotool({"sleep", "0.5"});
}

State quick_saved(Desk& desk) {
    desk.key("F5");
    desk.await("(quick)");
    return read_save(base(), desk.save_folder().path_for("Band", Slot::quick)).state;
}

} // namespace

TEST_CASE("A running queue goes on after Continue and after a hot reload", "[window]") {
    Desk desk;
    desk.user.write("mods/mine/mod.toml", "id = 'mine'");
    desk.user.write("settings.ini", "game.stop_for_cold = false");
    Trial trial;
    trial.give("stone", 20);
    REQUIRE_FALSE(
        trial.apply(command::Queue{{.action = base().get<Action>("make_stone_knife"), .count = 2}})
            .refusal);
    trial.wait(one_minute);
    continue_from(desk, trial, "play");
    desk.user.write("mods/mine/more.toml", "item.bead.name = 'Bead'");
    desk.await("reloaded the mods");
    desk.await("screen: play");
    CHECK(hash_of(base(), quick_saved(desk)) == trial.simulation.hash());
    desk.key("p");
    desk.await("finished make_stone_knife");
    CHECK(count_of(quick_saved(desk).people[trial.me()].carried, base().get<Item>("stone_knife")) ==
          2);
}

TEST_CASE("A journey waits after Continue, and then goes on to its end", "[window]") {
    Desk desk;
    Trial trial;
    REQUIRE_FALSE(trial.apply(command::Travel{{-3000, 0}}).refusal);
    trial.wait(one_minute);
    continue_from(desk, trial, "journey");
    CHECK(desk.stop() == 0);
    CHECK(hash_of(base(), desk.newest_save().state) == trial.simulation.hash());

    continue_from(desk, trial, "journey");
    desk.key_to("Return", "play");
    const State state = quick_saved(desk);
    CHECK(state.bodies[player_of(state)].place(state.now).x == Approx(-3000).margin(50));
}

TEST_CASE("A time-lapse that is quit twice still ends when it would have, in the same world",
          "[window]") {
    Desk desk;
    Trial trial(valley());
    trial.apply(command::Autopilot{true});
    const TimeLapse lapse{trial.now(), trial.now() + 6 * one_hour};
    trial.wait(3 * one_hour);
    continue_from(desk, trial, "lapse", lapse);
    desk.xdotool({"key", "Return", "sleep", "1"});
    CHECK(desk.stop() == 0);
    const Save halfway = desk.newest_save();
    CHECK(halfway.state.now > trial.now());
    CHECK(halfway.header.lapse.value_or(TimeLapse()).end == lapse.end);

    desk.launch({"play", "--continue"});
    desk.await("screen: lapse");
    desk.xdotool({"sleep", "0.5"});
    desk.key_to("Return", "question");
    CHECK(desk.stop() == 0);
    const Save done = desk.newest_save();
    CHECK_FALSE(done.header.lapse);
    trial.wait(lapse.end - trial.now());
    trial.apply(command::Autopilot{false});
    trial.wait(done.state.now - trial.now());
    CHECK(hash_of(base(), done.state) == trial.simulation.hash());
}

TEST_CASE("A soak's save stays on autopilot until the player moves", "[window]") {
    Desk desk;
    Trial trial;
    trial.apply(command::Autopilot{true});
    continue_from(desk, trial, "play");
    CHECK(hash_of(base(), quick_saved(desk)) == trial.simulation.hash());
    desk.xdotool({"key", "w", "sleep", "0.3"});
    CHECK(players_controller(quick_saved(desk)).mode == Mode::steered);
}

} // namespace ochre::test
