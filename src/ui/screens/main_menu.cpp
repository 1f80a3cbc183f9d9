#include "ui/screens/screens.hpp"

#include "ui/screens/game_flow.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/screens/reloading.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

constexpr std::string_view tutorial_scenario = "tutorial";

class MainMenu : public AppScreen {
public:
    explicit MainMenu(App& app) : AppScreen(app, "main menu") {}

    void enter() override {
        AppScreen::enter();
        app().sounds.stop_played();
        has_saves_ = !app().save_folder.list().empty();
    }

    Pulse pulse() const override { return Pulse::moving; }
    void update() override { run_backdrop(app()); }

    bool follow_mods() override {
        reload_mods(app());
        return true;
    }

    void show(const Page& page) override {
        const double height = page.whole().height;
        page.fill({0, 0, 330, height}, faded(ink::soot, 0.78));
        page.shade({330, 0, 260, height}, faded(ink::soot, 0.78), faded(ink::soot, 0));
        page.text({66, height / 2 - 300}, text("title.name"), {Face::title, ink::ochre});
        page.text({76, height / 2 - 176}, text("title.motto"), {Face::body, ink::ash});

        Box box{58, height / 2 - 152, 270, 44};
        const auto offer = [&](std::string_view key) {
            box.y += 48;
            return menu_.button(page, box, text(key), Align::left);
        };
        Screens& screens = app().screens;
        const ScenarioId tutorial = app().content.find<Scenario>(tutorial_scenario);
        menu_.begin();
        if (has_saves_ && offer("menu.continue")) {
            continue_game(app());
        }
        if (offer("menu.new_game")) {
            screens.push(new_game_screen(app()));
        }
        if (has_saves_ && offer("menu.load_game")) {
            screens.push(load_screen(app()));
        }
        if (tutorial && offer("menu.tutorial")) {
            start_game(app(), text("menu.tutorial"), {app().content[tutorial]});
        }
        for (const auto& [key, make] :
             {std::pair<std::string_view, MakeScreen>{"menu.tools", app().devices.tools.open},
              {"menu.settings", settings_screen},
              {"menu.help", with_toolkit<help_screen>},
              {"menu.credits", with_toolkit<credits_screen>}}) {
            if (offer(key)) {
                screens.push(make(app()));
            }
        }
        if (offer("menu.quit")) {
            quit(app());
        }
        if (app().devices.settings.is_new()) {
            offer_smooth_view(page);
        }
    }

private:
    void offer_smooth_view(const Page& page) {
        const Box box{page.whole().right() - 400, page.whole().bottom() - 160, 370, 130};
        const bool smooth = app().preferences.is_on(Option::smooth);
        page.fill(box, faded(ink::hide, 0.94), 12);
        page.text({box.x + 18, box.y + 16}, text("menu.smooth_offer"),
                  {Face::small, ink::bone, Align::left, box.width - 36});
        if (menu_.chip(page, {box.x + 18, box.bottom() - 50, box.width - 36, 34},
                       text(smooth ? "menu.smooth_on" : "menu.smooth_off"), smooth)) {
            app().preferences.set(Option::smooth, smooth ? 0 : 1);
            app().devices.apply_preferences();
        }
    }

    Menu menu_;
    bool has_saves_ = false;
};

} // namespace

std::unique_ptr<Screen> main_menu(App& app) {
    return std::make_unique<MainMenu>(app);
}

} // namespace ochre
