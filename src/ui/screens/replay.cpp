/// A recorded game, seen as its player saw it, at whatever speed the watcher likes.

#include "game/replayer.hpp"
#include "ui/hud/body_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/screens/frame_record.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/question.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class ReplayScreen : public AppScreen {
public:
    explicit ReplayScreen(App& app) : AppScreen(app, "replay") {}

    bool runs_game() const override { return true; }
    Pulse pulse() const override {
        return game().pace().is_paused() ? Pulse::still : Pulse::moving;
    }

    void update() override {
        answer_speed_controls(app().input, game().pace());
        const Turns start = game().world().now;
        if (!game().pace().is_paused() && advance_game(app())) {
            record_.count_turns(game().world().now - start,
                                game().pace().turns_per_render(game().world()), app().now);
        }
        game().helm = Helm(game().world());
        look_through_player(app(), snapshot_of(game().world()));
        app().shot.seconds += game().pace().is_paused() ? 0 : app().step_s();
        if (app().input.pressed(Input::menu)) {
            quit(app());
        } else if (replayer().is_over()) {
            give_verdict();
        }
    }

    void show(const Page& page) override {
        const Turns done = game().world().now - replayer().first_turn();
        const Turns whole = std::max(one_turn, replayer().last_turn() - replayer().first_turn());
        const std::string percent = std::to_string(static_cast<int>(100 * ratio(done, whole)));
        show_hud(page, app(), game(), app().shot.camera.eye, record_.speed_reached());
        show_body_hud(page, app(), game());
        show_card(page,
                  text("replay.watching", {{"percent", percent}}) + ' ' +
                      with_keys(app(), text("replay.keys")),
                  1);
        game().messages.show(page, app().frame_time.count(), game().helm.gaze().yaw);
    }

private:
    const Replayer& replayer() const {
        const std::optional<Replayer>& replayer = game().replayer();
        if (!replayer) {
            throw std::logic_error("the replay screen is active with no recording");
        }
        return *replayer;
    }

    void give_verdict() {
        const std::optional<Mismatch>& mismatch = replayer().mismatch();
        const std::string verdict =
            mismatch ? mismatch->text() + "\n\n" + replayer().caveat()
                     : text(replayer().has_ending() ? "replay.agrees" : "replay.cut_short");
        app().log.info(fmt::format("replayed to turn {}, hash {}", game().world().now.count,
                                   game().simulation().hash()));
        app().screens.start(notice_screen(app(), text("replay.over"), verdict));
    }

    FrameRecord record_;
};

} // namespace

std::unique_ptr<Screen> replay_screen(App& app) {
    return std::make_unique<ReplayScreen>(app);
}

} // namespace ochre
