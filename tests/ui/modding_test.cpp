/// A modder at work in the real window.
#include "content/load.hpp"
#include "content/mod_folders.hpp"
#include "script/rulebook.hpp"
#include "support/desk.hpp"
#include "support/trial.hpp"

namespace ochre::test {

namespace {

void open_tools(Desk& desk) {
    desk.launch_to_menu();
    desk.click(150, 374);
    desk.await("screen: tools");
}

void pick(const Desk& desk, const std::string& id) {
    desk.click(150, 128);
    desk.xdotool({"type", id});
    desk.click(150, 162);
}

void retype(const Desk& desk, int x, int y, const std::string& text) {
    desk.click(x, y);
    desk.key("ctrl+a");
    desk.enter(text);
}

void drag(const Desk& desk, int x, int y, int right) {
    desk.xdotool(
        {"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.3", "mousedown", "1"});
    for (int half = 0; half < 2; ++half) {
        desk.xdotool({"sleep", "0.3", "mousemove_relative", "--", std::to_string(right / 2), "0"});
    }
    desk.xdotool({"sleep", "0.3", "mouseup", "1", "sleep", "0.4"});
}

/// Steps 1 to 5.
void make_warg(Desk& desk) {
    desk.click(68, 97);
    desk.enter("warg");
    desk.await("made the mod warg");
    pick(desk, "wolf");
    desk.click(119, 600);
    desk.enter("warg");
    retype(desk, 636, 273, "200");
    desk.click(570, 189);
    desk.key("Return");
    desk.await("tool: model");
    drag(desk, 545, 153, 54);
    desk.click(325, 125);
    retype(desk, 530, 209, "#302820");
    desk.click(260, 50);
    desk.click(570, 245);
    desk.key("Return");
    desk.await("tool: sound");
    drag(desk, 565, 303, -40);
    desk.click(260, 50);
    desk.click(820, 97);
    desk.xdotool({"type", "carcass_tags"});
    desk.click(485, 133);
    desk.enter("ivory");
}

/// Step 6, with the console for the hunt itself.
void take_its_ivory(Desk& desk) {
    desk.click(1075, 671);
    CHECK(desk.await("trying ") == "species.warg");
    desk.await("screen: play");
    desk.key_to("grave", "console");
    desk.enter(
        "p = game.player() for _, w in ipairs(game.near(p, 90)) do "
        "if w.kind == 'species.warg' then w.x, w.z = p.x + 1.6, p.z w:hurt(999, 'wounds') end end");
    desk.await("console: ");
    desk.enter("game.look(0, -45)");
    desk.await("console: ");
    desk.key_to("Escape", "play");
    desk.xdotool({"sleep", "1", "keydown", "r"});
    desk.await("screen: actions");
    desk.xdotool({"key", "--delay", "300", "--repeat", "7", "--repeat-delay", "300", "Down"});
    desk.xdotool({"sleep", "0.5", "keyup", "r"});
    CHECK_THAT(desk.await("finished "), has("ivory"));
    desk.key_to("Escape", "tools");
}

} // namespace

TEST_CASE("A modder follows the manual's walk to its last step, and has the warg after a restart",
          "[window]") {
    Desk desk;
    open_tools(desk);
    make_warg(desk);
    take_its_ivory(desk);
    desk.click(1191, 671);
    desk.await("saved the mod");
    desk.click(108, 50);
    retype(desk, 900, 190, "Big wolves");
    desk.click(850, 133);
    const Path zip = desk.await("packed the mod to ");
    CHECK(desk.stop() == 0);

    const Folder other;
    const ModFolders theirs(find_paths(other.path()));
    theirs.install(zip, check_mods);
    CHECK(theirs.list().back().mod.about == "Big wolves");
    const Content content = load_content(theirs.folders({}));
    const Species& warg = content[content.get<Species>("warg")];
    const Species& wolf = content[content.get<Species>("wolf")];
    CHECK(warg.mass_kg == 200);
    CHECK(warg.height_m > 1.1 * wolf.height_m);
    CHECK(content[warg.model].paints.at("coat") == Colour{0x30, 0x28, 0x20});
    CHECK(content[warg.call].pitch < content[wolf.call].pitch);
    CHECK(wolf.mass_kg == base()[base().get<Species>("wolf")].mass_kg);

    open_tools(desk);
    desk.click(260, 50);
    pick(desk, "warg");
    desk.click(1075, 671);
    CHECK(desk.await("trying ") == "species.warg");
}

TEST_CASE("An edit on disk reaches the game in progress, and a broken one leaves it running",
          "[window]") {
    Desk desk;

    desk.user.write("mods/edited/mod.toml", "id = 'edited'");
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.user.write("mods/edited/data.toml", "item.jade.name = 'Jade'\n");
    desk.await("reloaded the mods");
    desk.await("screen: play");
    desk.user.write("mods/edited/data.toml", "item.jade.mass_kg = 0,5\n");
    CHECK_THAT(desk.await("warning: "), has("data.toml:1: "));
    desk.key_to("grave", "console");
    desk.enter("give jade 3");
    desk.key_to("Escape", "play");
    CHECK(desk.stop() == 0);

    std::filesystem::remove_all(desk.user / "mods/edited");
    CHECK_THROWS_WITH(desk.newest_save(), has("item.jade") && has("edited"));
    desk.launch({"play", "--continue"});
    desk.await("screen: question");
    desk.key_to("Return", "play");
}

} // namespace ochre::test
