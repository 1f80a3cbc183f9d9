/// A cut-scene. This screen hosts the loop, at normal speed, until the scene lets the player go.
#include "game/loop.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/menu.hpp"
#include "ui/screens/screens.hpp"

namespace ochre {
namespace {

class SceneScreen : public ShellScreen, Host {
public:
    explicit SceneScreen(Shell& shell) : ShellScreen(shell, "scene") {}

    bool runs_game() const override { return true; }

    void enter() override {
        ShellScreen::enter();
        for (const Control control : all_of<Control>()) {
            if (game().world().player.steering.held[control]) {
                game().simulation.apply(command::Hold{control, false});
            }
        }
    }

    void update() override {
        Director& director = game().director;
        const double seconds = std::min(0.25, shell().frame_time.count());
        // The world waits for the player to read.
        pace_.set_paused(director.tableau().speech.has_value());
        if (shell().renders.beats(shell().now)) {
            run_to_next_render(game().simulation, pace_, *this);
        }
        if (shell().input.pressed(Input::menu)) {
            director.skip();
        } else if (shell().input.last_press() && !director.tableau().speech) {
            director.answer(0);
        }
        director.step(seconds);
        game().helm = Helm(game().world());
        look_through_player(shell(), snapshot_of(game().world()));
        shell().shot.seconds += seconds;
        stage_tableau(shell(), director.tableau());
        if (!director.tableau().holds_player) {
            shell().sounds.stop_played();
            shell().screens.pop();
        }
    }

    void show(const Page& page) override {
        const Box& whole = page.whole();
        page.fill({0, 0, whole.width, 44}, ink::soot);
        page.fill({0, whole.bottom() - 44, whole.width, 44}, ink::soot);
        if (const std::optional<int> answer =
                show_tableau(page, shell(), game().director.tableau(), menu_)) {
            game().director.answer(*answer);
        }
        page.text({whole.right() - 20, 14}, with_keys(shell(), text("scene.skip")),
                  {Face::small, ink::ash, Align::right});
    }

    void hear(const Event& event) override {
        shell().sounds.hear(game().world(), event);
        pass_on(shell(), event);
    }

    bool is_out_of_time() override { return false; }

private:
    Pace pace_{one_turn};
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> scene_screen(Shell& shell) {
    return std::make_unique<SceneScreen>(shell);
}

} // namespace ochre
