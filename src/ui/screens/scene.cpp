/// A cut-scene. The world runs at normal speed until the scene lets the player go.
#include "game/loop.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

class SceneScreen : public AppScreen {
public:
    explicit SceneScreen(App& app) : AppScreen(app, "scene") {}

    bool runs_game() const override { return true; }

    void enter() override {
        AppScreen::enter();
        game().hold_for_scene(true);
    }

    void update() override {
        Director& director = game().director;
        const double seconds = app().step_s();
        // The world waits for the player to read.
        game().pace().set_paused(director.tableau().speech.has_value());
        advance_game(app());
        if (app().input.pressed(Input::menu)) {
            director.skip();
        } else if (app().input.last_press() && !director.tableau().speech) {
            director.answer(0);
        }
        director.step(seconds);
        game().helm = Helm(game().world());
        look_through_player(app(), snapshot_of(game().world()));
        app().shot.seconds += seconds;
        stage_tableau(app(), director.tableau());
        if (!director.tableau().holds_player) {
            app().sounds.stop_played();
            game().hold_for_scene(false);
            app().screens.pop();
        }
    }

    void show(const Page& page) override {
        const Box& whole = page.whole();
        page.fill({0, 0, whole.width, 44}, ink::soot);
        page.fill({0, whole.bottom() - 44, whole.width, 44}, ink::soot);
        if (const std::optional<int> answer =
                show_tableau(page, app(), game().director.tableau(), menu_)) {
            game().director.answer(*answer);
        }
        page.text({whole.right() - 20, 14}, with_keys(app(), text("scene.skip")),
                  {Face::small, ink::ash, Align::right});
    }

private:
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> scene_screen(App& app) {
    return std::make_unique<SceneScreen>(app);
}

} // namespace ochre
