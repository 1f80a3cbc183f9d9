/// Controls, the window itself, and the way to and from each screen.
#include "support/desk.hpp"
#include "support/photo.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

Vec2 place_in(const Save& save) {
    const State& state = save.state;
    return state.bodies[player_of(state)].place(state.now);
}

void visit(Desk& desk, const std::string& key, const std::string& screen, const std::string& from) {
    desk.key_to(key, screen);
    desk.key_to("Escape", from);
}

} // namespace

TEST_CASE("A key that is rebound works after a restart, and the old one doesn't", "[window]") {
    Desk desk;
    desk.launch_to_menu();
    desk.click(150, 422);
    desk.await("screen: settings");
    desk.click(350, 655);
    desk.await("screen: controls");
    desk.xdotool({"key", "Return", "sleep", "0.5", "key", "t"});
    CHECK(desk.await("bound ") == "forward to T");
    CHECK(desk.stop() == 0);

    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.xdotool({"keydown", "w", "sleep", "0.7", "keyup", "w", "key", "F5"});
    desk.await("saved turn ");
    CHECK(place_in(desk.newest_save()).x == 0);
    desk.xdotool({"keydown", "t", "sleep", "0.7", "keyup", "t"});
    CHECK(desk.stop() == 0);
    CHECK(place_in(desk.newest_save()).x > 0.5);
}

TEST_CASE("Losing the focus pauses the game and lets go of the keys", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.xdotool({"search", "--name", "Ochre", "windowfocus", "keydown", "w", "sleep", "0.7"});
    desk.xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    desk.await("paused in the background");
    desk.xdotool({"keyup", "w", "search", "--name", "Ochre", "windowfocus", "sleep", "0.5"});
    desk.xdotool({"key", "p", "sleep", "1"});
    CHECK(desk.stop() == 0);
    const Save save = desk.newest_save();
    CHECK(place_in(save).x > 0.5);
    CHECK_FALSE(players_controller(save.state).steering.wants_to_move());
}

TEST_CASE("A resized window is drawn, and photographed, at its new size", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.xdotool({"search", "--name", "Ochre", "windowsize", "1024", "600"});
    desk.await("resized to 1024x600");
    desk.key("F12");
    const Photo picture(desk.await("screenshot: "));
    CHECK(picture.size() == Size{1024, 600});
    CHECK(picture.at(1020, 300).g > 0);
}

TEST_CASE("Each screen of the menus and of play is reached and left", "[window]") {
    Desk desk;
    desk.launch_to_menu();
    visit(desk, "Return", "new game", "main menu");
    desk.key("Down");
    for (const char* screen : {"tools", "settings", "help", "credits"}) {
        desk.key("Down");
        visit(desk, "Return", screen, "main menu");
    }
    CHECK(desk.stop() == 0);

    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    for (const auto& [key, screen] : {std::pair{"Tab", "pack"},
                                      {"k", "handbook"},
                                      {"j", "queue"},
                                      {"l", "body"},
                                      {"o", "band"},
                                      {"m", "map"},
                                      {"h", "help"},
                                      {"grave", "console"}}) {
        visit(desk, key, screen, "play");
    }
    desk.key_to("Escape", "pause menu");
    desk.key("Down");
    for (const char* screen : {"load game", "settings", "tools", "help"}) {
        desk.key("Down");
        visit(desk, "Return", screen, "pause menu");
    }
    desk.key("Down");
    desk.key_to("Return", "main menu");
}

TEST_CASE("The last death leads through its scene to game over, and to the menu", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key_to("grave", "console");
    desk.enter("game.player().health = 0");
    desk.key_to("Escape", "scene");
    desk.key_to("Escape", "game over");
    desk.xdotool({"key", "Down", "Down"});
    desk.key_to("Return", "main menu");
}

} // namespace ochre::test
