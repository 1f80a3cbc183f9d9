#include "ui/screens/screens.hpp"

#include "sim/lives/lives.hpp"
#include "ui/book/book.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

class GameOver : public ShellScreen {
public:
    GameOver(Shell& shell, Cause cause) : ShellScreen(shell, "game over"), cause_(cause) {}

    void show(const Page& page) override {
        const World& world = game().world();
        const EntityId heir = heir_of(world);
        const bool goes_on = static_cast<bool>(heir);
        page.fill(page.whole(), faded(ink::soot, 0.55));
        const Box room = page.panel(page.centred(560, goes_on ? 460 : 400),
                                    text(goes_on ? "death.heading" : "death.game_over"));
        page.text({room.middle().x, room.y},
                  text("death." + std::string(name_of(cause_)),
                       {{"name", world.people[game().player()].name}}),
                  {Face::body, ink::bone, Align::centre});
        page.text({room.middle().x, room.y + 28}, shell().content.date_text(world.now),
                  {Face::body, ink::ash, Align::centre});

        Box box{room.x + 50, room.y + 36, room.width - 100, 52};
        const auto offer = [&](const std::string& label) {
            box.y += 60;
            return menu_.button(page, box, label);
        };
        menu_.begin();
        if (goes_on && offer(text("death.go_on", {{"name", world.people[heir].name}}))) {
            play_as(shell(), heir);
        }
        if (offer(text("chronicle.read"))) {
            shell().screens.push(story_screen(shell()));
        }
        if (offer(text("menu.load_game"))) {
            shell().screens.push(load_screen(shell()));
        }
        if (offer(text("menu.main_menu"))) {
            leave_for_menu(shell());
        }
    }

private:
    Menu menu_;
    Cause cause_;
};

} // namespace

std::unique_ptr<Screen> game_over_screen(Shell& shell, Cause cause) {
    return std::make_unique<GameOver>(shell, cause);
}

std::unique_ptr<Screen> victory_screen(Shell& shell) {
    return question_screen(
        shell, shell.text("won.heading"), shell.text("won.text"),
        {{shell.text("won.play_on")},
         {shell.text("chronicle.read"), [&shell] { shell.screens.push(story_screen(shell)); }}});
}

} // namespace ochre
