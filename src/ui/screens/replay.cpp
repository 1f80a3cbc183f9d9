/// A recorded game, seen as its player saw it, at whatever speed the watcher likes.
#include "ui/screens/screens.hpp"

#include "game/replayer.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/frame_record.hpp"
#include "ui/hud/body_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/narration.hpp"
#include "ui/menu.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class ReplayScreen : public ShellScreen {
public:
    ReplayScreen(Shell& shell, Replayer replayer)
        : ShellScreen(shell, "replay"), replayer_(std::move(replayer)) {}

    bool runs_game() const override { return true; }
    Pulse pulse() const override { return game().pace.is_paused() ? Pulse::still : Pulse::moving; }

    void update() override {
        answer_speed_controls(shell().input, game().pace);
        if (shell().renders.beats(shell().now) && !game().pace.is_paused()) {
            run_turns();
        }
        game().helm = Helm(game().world());
        look_through_player(shell(), snapshot_of(game().world()));
        shell().shot.seconds +=
            game().pace.is_paused() ? 0 : std::min(0.2, shell().frame_time.count());
        if (shell().input.pressed(Input::menu)) {
            quit(shell());
        } else if (replayer_.is_over()) {
            give_verdict();
        }
    }

    void show(const Page& page) override {
        const Turns done = game().world().now - replayer_.first_turn();
        const Turns whole = std::max(one_turn, replayer_.last_turn() - replayer_.first_turn());
        const std::string percent = std::to_string(static_cast<int>(100 * ratio(done, whole)));
        show_hud(page, shell(), game(), record_.speed_reached());
        show_body_hud(page, shell(), game());
        show_card(page,
                  text("replay.watching", {{"percent", percent}}) + ' ' +
                      with_keys(shell(), text("replay.keys")),
                  1);
        game().messages.show(page, shell().frame_time.count(), game().helm.gaze().yaw);
    }

private:
    void run_turns() {
        constexpr Turns between_time_checks{20'000};
        const World& world = game().world();
        const Turns start = world.now;
        const Turns wanted = game().pace.turns_per_render(world);
        const Turns render = std::min(replayer_.last_turn(), next_multiple(start, wanted));
        const auto hear = [&](const Event& event) {
            game().pace.answer(world, event);
            narrate(game().messages, world, event);
            shell().sounds.hear(world, event);
        };
        do {
            replayer_.play_to(game().simulation, std::min(render, world.now + between_time_checks),
                              hear);
        } while (world.now < render && !replayer_.is_over() &&
                 Clock::now() < shell().now + 0.7 * between_renders);
        record_.count_turns(world.now - start, wanted, shell().now);
    }

    void give_verdict() {
        const std::optional<Mismatch>& mismatch = replayer_.mismatch();
        const std::string verdict =
            mismatch ? mismatch->text() + "\n\n" + replayer_.caveat()
                     : text(replayer_.has_ending() ? "replay.agrees" : "replay.cut_short");
        shell().log.info(fmt::format("replayed to turn {}, hash {}", game().world().now.count,
                                     game().simulation.hash()));
        shell().screens.start(notice_screen(shell(), text("replay.over"), verdict));
    }

    Replayer replayer_;
    FrameRecord record_;
};

} // namespace

void watch_replay(Shell& shell, const Replayer& replayer) {
    Game& game = shell.game.emplace("", replayer.begin(), shell.theatre);
    game.is_trial = true;
    look_through_player(shell, snapshot_of(game.world()));
    shell.screens.start(loading_screen(shell, std::make_unique<ReplayScreen>(shell, replayer)));
}

} // namespace ochre
