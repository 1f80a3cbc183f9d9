#include "ui/screens/screens.hpp"

#include "ui/comings_and_goings.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

class MainMenu : public ShellScreen {
public:
    explicit MainMenu(Shell& shell) : ShellScreen(shell, "main menu") {}

    void enter() override {
        ShellScreen::enter();
        has_saves_ = !shell().shelf.list().empty();
    }

    void update() override { shell().shot.seconds += shell().frame_time.count(); }

    void show(const Page& page) override {
        const double height = page.whole().height;
        page.fill({0, 0, 330, height}, faded(ink::soot, 0.78));
        page.shade({330, 0, 260, height}, faded(ink::soot, 0.78), faded(ink::soot, 0));
        page.text({66, height / 2 - 270}, text("title.name"), {Face::title, ink::ochre});
        page.text({76, height / 2 - 146}, text("title.motto"), {Face::body, ink::ash});

        Box box{58, height / 2 - 116, 270, 50};
        const auto offer = [&](std::string_view key) {
            box.y += 56;
            return menu_.button(page, box, text(key), Align::left);
        };
        Screens& screens = shell().screens;
        menu_.begin();
        if (has_saves_ && offer("menu.continue")) {
            continue_game(shell());
        }
        if (offer("menu.new_game")) {
            screens.push(new_game_screen(shell()));
        }
        if (has_saves_ && offer("menu.load_game")) {
            screens.push(load_screen(shell()));
        }
        if (offer("menu.help")) {
            screens.push(help_screen(shell()));
        }
        if (offer("menu.quit")) {
            quit(shell());
        }
    }

private:
    Menu menu_;
    bool has_saves_ = false;
};

} // namespace

std::unique_ptr<Screen> main_menu(Shell& shell) {
    return std::make_unique<MainMenu>(shell);
}

} // namespace ochre
