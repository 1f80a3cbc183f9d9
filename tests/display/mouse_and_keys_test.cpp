/// The real window's mouse and keyboard.
#include "support/desk.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// X's codes for the keys where a US keyboard has these.
constexpr const char* place_w = "25";
constexpr const char* place_m = "58";
constexpr const char* place_equal = "21";
constexpr const char* place_tilde = "49";

void set_layout(const Desk& desk, Words layout) {
    layout.insert(layout.begin(), "setxkbmap");
    REQUIRE(Process(layout, desk.display()).wait() == 0);
}

Body body_when_stopped(Desk& desk) {
    CHECK(desk.stop() == 0);
    const State state = desk.newest_save().state;
    return state.bodies[player_of(state)];
}

} // namespace

TEST_CASE("After a menu the mouse stays in the window, and all of a quick turn counts",
          "[window]") {
    Desk desk;
    desk.user.write("settings.ini", "display.width = 640\ndisplay.height = 400");
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key_to("Escape", "pause menu");
    CHECK_THAT(desk.xdotool({"mousemove", "5", "5", "getmouselocation"}), has("x:5 y:5 "));
    desk.xdotool({"mousemove", "640", "360"});
    desk.key_to("Escape", "play");
    desk.xdotool({"sleep", "0.3"});
    desk.turn(390, 0);
    CHECK_THAT(desk.xdotool({"getmouselocation"}), has("x:959 "));
    desk.turn(60, 0);
    const Vec3 facing = body_when_stopped(desk).facing;
    CHECK(facing.x == Approx(0).margin(0.01));
    CHECK(facing.z == Approx(1).margin(0.01));
}

TEST_CASE("The click that brings the focus back neither strikes nor unpauses", "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.xdotool({"search", "--name", "Ochre", "windowfocus", "sleep", "0.3"});
    desk.xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    desk.await("paused in the background");
    desk.xdotool({"search", "--name", "Ochre", "windowfocus", "click", "1", "key", "F5"});
    const std::string before = desk.await("saved turn ");
    desk.xdotool({"sleep", "0.6", "key", "F5"});
    CHECK(desk.await("saved turn ") == before);
}

TEST_CASE("The same fingers walk, hurry and open the map on any layout", "[window]") {
    const Words layout = GENERATE(Words{"us", "dvorak"}, Words{"us", "colemak"}, Words{"de"},
                                  Words{"fr"}, Words{"ru"});
    INFO(layout.back());
    Desk desk;
    set_layout(desk, layout);
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.xdotool({"keydown", place_w, "sleep", "0.6", "keyup", place_w, "key", "--delay", "100",
                  "--repeat", "8", place_equal, "sleep", "0.7"});
    desk.key_to(place_m, "map");
    CHECK(body_when_stopped(desk).place(never).x > 0.3);
    CHECK(desk.newest_save().state.now - Trial().now() > one_minute);
}

TEST_CASE("Text is typed by the layout of the moment, and a dead key's accent doesn't linger",
          "[window]") {
    Desk desk;
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    set_layout(desk, {"de"});
    // Here the console's key is a dead ^, and the one after ß a dead acute.
    desk.key_to(place_tilde, "console");
    desk.xdotool({"sleep", "0.5", "key", "26", "29", place_equal, "26", "47", "Return"});
    CHECK(desk.await("console: ") == "ezéö");
    set_layout(desk, {"ru"});
    desk.xdotool({"sleep", "0.5", "key", place_w, "sleep", "0.2", "key", "Return"});
    CHECK(desk.await("console: ") == "ц");
}

} // namespace ochre::test
