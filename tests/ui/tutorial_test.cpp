/// The tutorial, played to its end with real keys and a real mouse.
#include "pupil.hpp"
#include "sim/state/world.hpp"

namespace ochre::test {

TEST_CASE("A player plays the tutorial to its end, with a restart half-way", "[window]") {
    Desk desk;
    Pupil pupil(desk);
    desk.launch_to_menu();
    desk.click(150, 326);
    pupil.listen();
    pupil.run_to(pupil.marker("airn"), 3.5);
    pupil.run_to(pupil.marker("ond"), 18);
    pupil.use("drink_water", true);
    desk.await("lesson: forage");
    pupil.run_to(pupil.marker("err"), 6);
    pupil.use("pick_berries");
    desk.await("lesson: speed");
    desk.xdotool({"key", "--delay", "400", "x", "equal", "equal", "minus", "BackSpace"});
    desk.await("lesson: knife");
    CHECK(desk.stop() == 0);

    desk.launch({"play", "--continue"});
    desk.await("lesson: knife");
    desk.key("p");
    pupil.run_to(pupil.marker("ton"), 6);
    pupil.use("gather_stone");
    desk.await("finished gather_stone");
    desk.key("x");
    pupil.make("stone knife");
    desk.await("lesson: fire");
    pupil.make("campfire");
    desk.await("lesson: hunt");
    pupil.listen();

    // A better arm than the lesson gives, so that the first stalk is likely to be the last.
    desk.key_to("grave", "console");
    desk.enter("me = game.player() me:give('spear_thrower') me:give('dart', 12) "
               "me:wield('spear_thrower') me.aim = 90");
    desk.key_to("Escape", "play");
    pupil.hunt();
    pupil.make("raw meat");
    desk.await("finished butcher");
    pupil.make("cooked meat");
    desk.await("lesson: orders");
    desk.key_to("o", "band");
    desk.click(790, 300);
    desk.key_to("Escape", "play");
    desk.await("lesson: sleep");
    desk.xdotool({"sleep", "0.5", "key", "x", "z"});
    desk.await("lesson: save");
    desk.key("F5");
    desk.await("screen: scene");
    desk.xdotool({"sleep", "0.5", "key", "Return", "sleep", "0.7", "key", "Return"});
    desk.await("scene over: tutorial");
    CHECK(pupil.look_round().story.notes.at("lessons_over") == 1);
}

} // namespace ochre::test
