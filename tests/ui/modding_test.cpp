/// A modder at work in the real window.
#include "content/load.hpp"
#include "support/desk.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("A modder duplicates a species, changes it, tries it, and has it after a restart",
          "[window]") {
    Desk desk;
    const auto open_tools = [&] {
        desk.launch_to_menu();
        desk.click(150, 374);
        desk.await("screen: tools");
    };
    const auto pick = [&](const std::string& id) {
        desk.click(150, 128);
        desk.xdotool({"type", id});
        desk.click(150, 162);
    };
    open_tools();
    desk.click(68, 97);
    desk.enter("wargs");
    desk.await("made the mod wargs");
    pick("wolf");
    desk.click(119, 600);
    desk.enter("warg");
    desk.click(636, 273);
    desk.xdotool({"key", "ctrl+a"});
    desk.enter("90");
    desk.click(1191, 671);
    desk.await("saved the mod");
    desk.click(1075, 671);
    CHECK(desk.await("trying ") == "species.warg");
    desk.await("screen: play");
    desk.key_to("Escape", "tools");
    CHECK(desk.stop() == 0);

    const Content content = load_content({source_folder() / "mods/base", desk.user / "mods/wargs"});
    CHECK(content[content.get<Species>("warg")].mass_kg == 90);
    CHECK(content[content.get<Species>("wolf")].mass_kg ==
          base()[base().get<Species>("wolf")].mass_kg);

    open_tools();
    desk.click(260, 50);
    pick("warg");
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
