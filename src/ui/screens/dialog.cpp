/// A mod's dialog.
#include "ui/hud/panels.hpp"
#include "ui/screens/screens.hpp"

namespace ochre {
namespace {

class Dialog : public ShellScreen {
public:
    Dialog(Shell& shell, Id<Panel> panel)
        : ShellScreen(shell, "dialog"), id_(panel), panel_(game().world(), panel) {}

    void show(const Page& page) override {
        const Widget& root = panel_.root();
        const Box room = page.panel(
            page.centred(root.width + 80, std::min(700.0, panel_.height(page, root.width) + 120)),
            panel_.text_of(root));
        menu_.begin();
        const Widget* pressed = panel_.show(page, room, menu_);
        if (pressed != nullptr && !pressed->click.empty()) {
            game().simulation.apply(command::Signal{id_, pressed->click});
            panel_ = FilledPanel(game().world(), id_);
        }
        if ((pressed != nullptr && pressed->closes) || wants_back()) {
            shell().screens.pop();
        }
    }

private:
    Id<Panel> id_;
    FilledPanel panel_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> dialog_screen(Shell& shell, Id<Panel> panel) {
    return std::make_unique<Dialog>(shell, panel);
}

} // namespace ochre
