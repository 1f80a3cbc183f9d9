/// The real program in a real window, driven by real key and mouse events.
#include "pupil.hpp"
#include "save/save_folder.hpp"

#include "sim/queries/inventory.hpp"
#include "sim/state/hash.hpp"
#include "support/desk.hpp"
#include "support/photo.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

void shelve(const Desk& desk, const Trial& trial, Slot slot) {
    desk.save_folder().store("Band", slot, encode_save(base(), trial.world(), "Band"));
}

} // namespace

TEST_CASE("A player starts a game, walks, drinks, saves, quits and continues", "[window]") {

    Desk desk;
    desk.launch_to_menu();
    desk.click(150, 278);
    desk.await("screen: new game");
    desk.xdotool({"sleep", "0.5", "type", "Oru's %s ##band"});
    desk.xdotool({"key", "Tab", "sleep", "0.5", "type", "1"});
    desk.key_to("Return", "scene");
    desk.key_to("Escape", "play");
    desk.xdotool({"keydown", "w", "sleep", "1", "keyup", "w"});
    // Paused, so that nobody walks into the line of sight.
    desk.xdotool({"sleep", "0.3", "key", "p"});
    Pupil(desk).use("drink_water", true);
    desk.await("finished drink_water");

    desk.key_to("Escape", "pause menu");
    desk.xdotool({"key", "Down", "Return"});
    const std::string saved = desk.await("saved turn ");
    desk.xdotool({"key", "Up", "Up", "Return"});
    CHECK(desk.wait_for_exit() == 0);

    const Save save = desk.newest_save();
    const Trial fresh(valley());
    const State& state = save.state;
    CHECK(save.header.name == "Oru's %s ##band");
    CHECK_FALSE(save.header.thumbnail.rgb.empty());
    CHECK(state.people[player_of(state)].needs[Need::water] > 99);
    const Vec2 walked =
        state.bodies[player_of(state)].place(state.now) - fresh.world().place_of(fresh.me());
    CHECK(length(walked) > 10);

    desk.launch_to_menu();
    desk.key_to("Return", "play");
    desk.xdotool({"sleep", "0.5", "key", "F5"});
    CHECK_THAT(saved, has(hash_of(base(), state)));
    CHECK_THAT(desk.await("saved turn "), has(hash_of(base(), state)));
}

TEST_CASE("A player finds a spear in the handbook, has it made, and reads each leaf", "[window]") {
    Desk desk;
    desk.launch({"play", "--seed", "1"});
    desk.await("screen: play");
    Pupil(desk).make("wooden spear");
    desk.await("finished make_wooden_spear");
    desk.key_to("Tab", "pack");
    desk.key_to("j", "queue");
    desk.key_to("l", "body");
    CHECK(desk.stop() == 0);
    const State state = desk.newest_save().state;
    CHECK(count_of(state.people[player_of(state)].carried, base().get<Item>("wooden_spear")) == 1);
}

TEST_CASE("A player finds wild game by its sign, stalks it and kills it", "[window]") {
    Desk desk;
    Trial armed(valley(4, 1));
    armed.give("spear_thrower");
    armed.give("dart", 24);
    armed.set(armed.me(), Property::aim, 90);
    shelve(desk, armed, Slot::quick);
    desk.launch({"play", "--continue"});
    desk.await("screen: play");
    desk.key("p");
    Pupil pupil(desk);
    pupil.hunt();
    const World& world = pupil.look_round();
    const auto near = nearest_in(world, Layer::animals, world.place_of(player_of(world)), 4,
                                 [&](EntityId id) { return world.carcasses.has(id); });
    REQUIRE(near.found);
    CHECK(world.creatures[near.found].hurt_at > armed.now());
    CHECK(desk.stop() == 0);
}

TEST_CASE("Escape gives up a search of the handbook before it closes the book", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key_to("k", "handbook");
    desk.click(150, 155);
    desk.xdotool({"type", "spear"});
    desk.xdotool({"sleep", "0.5", "key", "Escape", "sleep", "0.5"});
    desk.click(100, 60);
    desk.await("screen: pack");
    desk.key_to("Escape", "play");
    CHECK(desk.stop() == 0);
}

TEST_CASE("The window at any speed, smooth or not, gives the headless world", "[window]") {
    Desk desk;
    desk.user.write("settings.ini", GENERATE("display.smooth = true", "display.smooth = false"));
    desk.launch({"play", "--seed", "5"});
    desk.await("screen: play");
    desk.xdotool({"sleep", "0.5", "key", "--delay", "150", "--repeat", "8", "equal"});
    desk.xdotool({"sleep", "1"});
    CHECK(desk.stop() == 0);

    const Save save = desk.newest_save();
    Trial headless(valley(5));
    CHECK(save.state.now - headless.now() > one_minute);
    headless.wait(save.state.now - headless.now());
    CHECK(hash_of(base(), save.state) == headless.simulation.hash());
}

TEST_CASE("A game played at changing speeds replays to its hash, headless and shown", "[window]") {
    Desk desk;
    const std::string file = desk.user / "game.ochrec";
    desk.launch({"play", "--seed", "5", "--record", file});
    desk.await("screen: play");
    desk.xdotool({"keydown", "w", "key", "equal", "sleep", "1", "key", "space", "click", "1"});
    desk.turn(50, -10);
    desk.xdotool({"keyup", "w", "key", "--delay", "150", "--repeat", "6", "equal", "key", "minus",
                  "BackSpace"});
    desk.key_to("y", "play");
    desk.xdotool({"keydown", "a", "sleep", "0.5", "keyup", "a"});
    CHECK(desk.stop() == 0);
    CHECK(std::filesystem::is_empty(desk.user / "failures"));

    const std::string hash = hash_of(base(), desk.newest_save().state);
    const Result headless = run_ochre(desk.user, {"replay", file});
    CHECK(headless.status == 0);
    CHECK_THAT(headless.output, has(hash));

    desk.launch({"replay", file, "--show"});
    desk.await("screen: replay");
    desk.xdotool({"key", "--delay", "100", "--repeat", "8", "equal"});
    CHECK_THAT(desk.await("replayed to turn "), has(hash));
    desk.await("screen: question");
    desk.key("Return");
    CHECK(desk.wait_for_exit() == 0);
}

TEST_CASE("A player is told when a save fails, and plays on", "[window]") {
    Desk desk;
    desk.user.write("saves", "a file, where the folder should be");
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key("F5");
    CHECK_THAT(desk.await("warning: "), has("saves"));
    desk.await("screen: question");
    desk.key_to("Return", "play");
}

TEST_CASE("Quick load goes back to the quick save, and autosaves come by themselves", "[window]") {
    Desk desk;
    desk.user.write("settings.ini", "game.autosave_minutes = 0.02");
    desk.launch({"play", "--scenario", "flat"});
    desk.await("(auto)");
    desk.key("F5");
    desk.await("(quick)");
    desk.await("(auto)");
    desk.key("F9");
    const Save quick = read_save(base(), desk.save_folder().path_for("River band", Slot::quick));
    CHECK_THAT(desk.await("loaded turn "), has(hash_of(base(), quick.state)));
}

TEST_CASE("Continue explains a bad save, and offers the last good one", "[window]") {
    Desk desk;
    const Trial trial;
    shelve(desk, trial, Slot::quick);
    desk.launch_to_menu();
    const Path bad = desk.user.write("saves/newest.ochre", "\x89OCHRE");
    desk.key_to("Return", "question");
    desk.key("Return");
    CHECK_THAT(desk.await("loaded turn "), has(trial.simulation.hash()));
    CHECK(contents_of(bad) == "\x89OCHRE");
}

TEST_CASE("Deleting a save asks first", "[window]") {
    Desk desk;
    shelve(desk, Trial(), Slot::manual);
    desk.launch_to_menu();
    desk.xdotool({"key", "Down", "Down"});
    desk.key_to("Return", "load game");
    desk.key_to("Delete", "question");
    desk.key_to("Return", "load game");
    CHECK(desk.save_folder().list().size() == 1);
    desk.key_to("Delete", "question");
    desk.key("Right");
    desk.key_to("Return", "load game");
    CHECK(desk.save_folder().list().empty());
}

TEST_CASE("After a death, which no blow of theirs dismisses, the player goes on as another",
          "[window]") {
    Desk desk;
    Trial trial(valley(1, 2));
    trial.set(trial.me(), Property::y, trial.get(trial.me(), Property::y) + 40);
    trial.wait(2 * one_second);
    shelve(desk, trial, Slot::manual);
    desk.launch({"play", "--continue"});
    desk.await("screen: play");
    desk.xdotool({"key", "p", "click", "--repeat", "20", "--delay", "200", "1"});
    desk.await("screen: game over");
    const std::string log = contents_of(desk.user / "ochre.log");
    CHECK(log.rfind("screen: ") == log.rfind("screen: game over"));
    desk.key_to("Return", "play");
    CHECK(desk.stop() == 0);
    CHECK(player_of(desk.newest_save().state) != trial.me());
}

TEST_CASE("A player picks a place on the map, and the band travels there", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key_to("m", "map");
    // The sheet is 864 units wide and shows 16 km, with its middle at 502.
    desk.xdotool({"mousemove", "448", "385", "sleep", "0.5", "click", "1", "sleep", "0.5"});
    desk.key_to("Return", "journey");
    desk.await("screen: play");
    CHECK(desk.stop() == 0);
    const State state = desk.newest_save().state;
    CHECK(state.bodies[player_of(state)].place(state.now).x == Approx(-1000).margin(50));
}

TEST_CASE("A broken mod doesn't keep the menu from opening", "[window]") {
    Desk desk;
    desk.user.write("mods/broken/mod.toml", "id = 'broken'\nnmae = 'x'");
    desk.launch({});
    CHECK_THAT(desk.await("warning: "), has("mod.toml:2: "));
    desk.await("screen: question");
    desk.key_to("Return", "start-up");
}

TEST_CASE("A shot of the valley has sky above and green land below", "[window]") {
    const Desk desk;
    const Path file = desk.user / "shot.png";
    const Words words{"shot", "--scene", "valley", "--out", file, "--size", "320x180"};
    REQUIRE(run_ochre(desk.user, words, desk.display()).status == 0);
    const Photo image(file);
    CHECK(image.size() == Size{320, 180});
    CHECK(image.at(20, 5).b > image.at(20, 5).r + 20);
    CHECK(image.at(160, 170).g > image.at(160, 170).b + 20);
}

} // namespace ochre::test
