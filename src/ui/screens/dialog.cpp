/// A mod's dialog.
#include "ui/hud/game.hpp"
#include "ui/hud/panels.hpp"

namespace ochre {
namespace {

class Dialog : public GameScreen {
public:
    Dialog(Toolkit& kit, Game& game, Id<Panel> panel)
        : GameScreen(kit, game, "dialog"), id_(panel), panel_(game.world(), panel) {}

    void show(const Page& page) override {
        const Widget& root = panel_.root();
        const Box room = page.panel(
            page.centred(root.width + 80, std::min(700.0, panel_.height(page, root.width) + 120)),
            panel_.text_of(root));
        menu_.begin();
        const Widget* pressed = panel_.show(page, room, menu_);
        if (pressed != nullptr && !pressed->click.empty()) {
            game().give(command::Signal{id_, pressed->click});
            panel_ = FilledPanel(game().world(), id_);
        }
        if ((pressed != nullptr && pressed->closes) || wants_back()) {
            kit().screens.pop();
        }
    }

private:
    Id<Panel> id_;
    FilledPanel panel_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> dialog_screen(Toolkit& kit, Game& game, Id<Panel> panel) {
    return std::make_unique<Dialog>(kit, game, panel);
}

} // namespace ochre
