#include "ui/screens/screens.hpp"

#include "ui/screens/game_flow.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/screens/reloading.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {
namespace {

class PauseMenu : public AppScreen {
public:
    explicit PauseMenu(App& app) : AppScreen(app, "pause menu") {}

    bool follow_mods() override {
        game().pace().set_paused(true);
        reload_mods(app());
        return true;
    }

    void show(const Page& page) override {
        const bool has_guide = game().director.is_playing(game().world().story.guide);
        const Box room = page.panel(page.centred(440, has_guide ? 644 : 590), game().name());
        const World& world = game().world();
        page.text({room.middle().x, room.y - 12},
                  text("pause.about", {{"date", app().content.date_text(world.now)},
                                       {"seed", std::to_string(world.setting.terrain.seed)}}),
                  {Face::small, ink::ash, Align::centre});

        Box box{room.x, room.y - 26, room.width, 48};
        const auto offer = [&](std::string_view key) {
            box.y += 54;
            return menu_.button(page, box, text(key));
        };
        Screens& screens = app().screens;
        menu_.begin();
        if (offer("pause.resume") || wants_back()) {
            screens.pop();
        }
        if (offer(saved_ ? "pause.saved" : "pause.save")) {
            save();
        }
        if (offer("menu.load_game")) {
            screens.push(load_screen(app()));
        }
        for (const auto& [key, make] :
             {std::pair<std::string_view, MakeScreen>{"menu.settings", settings_screen},
              {"menu.tools", app().devices.tools.open},
              {"menu.help", with_toolkit<help_screen>}}) {
            if (offer(key)) {
                screens.push(make(app()));
            }
        }
        if (has_guide && offer("pause.skip_guide")) {
            game().director.skip(world.story.guide);
            screens.pop();
        }
        if (offer("menu.main_menu")) {
            leave_for_menu(app());
        }
        if (offer("menu.quit")) {
            quit(app());
        }
    }

private:
    void save() {
        const std::string problem = save_game(app(), Slot::manual);
        saved_ = problem.empty();
        if (!saved_) {
            app().screens.push(notice_screen(app(), text("saving.failed"), problem));
        }
    }

    Menu menu_;
    bool saved_ = false;
};

} // namespace

std::unique_ptr<Screen> pause_menu(App& app) {
    return std::make_unique<PauseMenu>(app);
}

} // namespace ochre
