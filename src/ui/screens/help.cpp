#include "ui/screens/screens.hpp"

#include "ui/menu.hpp"

namespace ochre {
namespace {

class Help : public ShellScreen {
public:
    explicit Help(Shell& shell) : ShellScreen(shell, "help") {}

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(1180, 670), text("menu.help"));
        double y = room.y;
        for (const std::string_view topic : {"needs", "work", "hunting", "night"}) {
            const std::string key = "help." + std::string(topic);
            y += page.text({room.x, y}, text(key + "_heading"), {Face::button, ink::ochre});
            y += 12 + page.text({room.x, y}, text(key), {Face::body, ink::bone, Align::left, 500});
        }

        constexpr int rows = 20;
        for (const Input input : all_of<Input>()) {
            const int column = static_cast<int>(input) / rows;
            const Point at{room.x + 540 + 290 * column,
                           room.y - 4 + 25 * (static_cast<int>(input) % rows)};
            page.key(at, shell().input.prompt(input));
            page.text({at.x + 108, at.y + 1}, text("control." + std::string(name_of(input))));
        }

        menu_.begin();
        if (menu_.button(page, {room.right() - 220, room.bottom() - 50, 220, 50},
                         text("menu.back")) ||
            wants_back() || shell().input.pressed(Input::help)) {
            shell().screens.pop();
        }
    }

private:
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> help_screen(Shell& shell) {
    return std::make_unique<Help>(shell);
}

} // namespace ochre
