#include "ui/screens/lapse.hpp"

#include "game/loop.hpp"
#include "sim/lives/chronicle.hpp"
#include "sim/lives/lives.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

std::optional<Halt> halt_for(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::born:
        return Halt::birth;
    case EventKind::infant_died:
        return Halt::death;
    case EventKind::died:
        return world.people.has(event.subject) && !world.people[event.subject].band
                   ? std::optional(Halt::death)
                   : std::nullopt;
    case EventKind::paired:
        return Halt::pairing;
    case EventKind::strangers_came:
        return Halt::strangers;
    case EventKind::fight_began:
        return Halt::fight;
    case EventKind::camp_moved:
        return Halt::move;
    default:
        return std::nullopt;
    }
}

class Lapse : public ShellScreen, Host {
public:
    Lapse(Shell& shell, const TimeLapse& lapse, bool paused)
        : ShellScreen(shell, "lapse"), lapse_(game().lapse.emplace(lapse)),
          pace_(span() > one_day ? Pace::flat_out : std::max(one_turn, Turns{span().count / 120})) {
        pace_.set_paused(paused);
    }

    bool runs_game() const override { return true; }

    void update() override {
        pace_.set_paused(pace_.is_paused() || !shell().window.has_focus());
        if (shell().renders.beats(shell().now) && !is_over()) {
            began_ = Clock::now();
            from_ = game().world().now;
            run_to_next_render(game().simulation, pace_, *this, lapse_.end);
        }

        const World& world = game().world();
        shell().shot.seconds += shell().frame_time.count();

        const double yaw = 0.08 * shell().shot.seconds;
        const Vec2 place = kept_on_continent(world.camp - heading(yaw) * 17);
        const Terrain& terrain = world.land.terrain();
        shell().shot = {
            snapshot_of(world),
            {at_height(place, std::max(terrain.ground(place), terrain.ground(world.camp)) + 5), yaw,
             -0.2},
            shell().shot.seconds,
            false};
    }

    void show(const Page& page) override {
        const World& world = game().world();
        const Box box{page.whole().middle().x - 300, page.whole().bottom() - 150, 600, 130};
        page.fill(box, faded(ink::soot, 0.75), 12);
        page.text({box.x + 20, box.y + 10}, shell().content.date_text(world.now), {Face::button});
        page.text({box.right() - 20, box.y + 16},
                  text("lapse.alive", {{"count", std::to_string(count_members(world))}}),
                  {Face::body, ink::ash, Align::right});
        page.bar({box.x + 20, box.y + 48, box.width - 40, 16},
                 ratio(world.now - lapse_.start, span()), ink::ochre);
        page.text(
            {box.x + 20, box.y + 86},
            page.fitted(annal_text(shell().content, world.chronicle, world.chronicle.annals.back()),
                        Face::small, pace_.is_paused() ? 310 : 420),
            {Face::small});
        menu_.begin();
        if (pace_.is_paused() &&
            (menu_.chip(page, {box.right() - 250, box.y + 78, 110, 36}, text("hint.go_on")) ||
             shell().input.pressed(Input::pause))) {
            pace_.set_paused(false);
            return;
        }
        halted_ = menu_.chip(page, {box.right() - 130, box.y + 78, 110, 36}, text("hint.stop")) ||
                  wants_back() || shell().input.pressed(Input::stop) || halted_;
        if (is_over()) {
            finish();
        }
    }

    void hear(const Event& event) override {
        pass_on(shell(), event);
        const World& world = game().world();
        const std::optional<Halt> halt = halt_for(world, event);
        halted_ = halted_ || (halt && lapse_.halts[*halt]) || event.kind == EventKind::won ||
                  !is_anyone_left(event);

        lapse_.kills += event.kind == EventKind::died && world.is_member(event.other) ? 1 : 0;
        lapse_.fights += event.kind == EventKind::fight_began ? 1 : 0;
        lapse_.visits += event.kind == EventKind::strangers_came ? 1 : 0;
    }

    /// In a long lapse it runs on to the next noon, so that the picture doesn't flicker.
    bool is_out_of_time() override {
        const Date date = date_of(game().world().now);
        const bool in_view = span() <= one_day || (date.hour >= 11 && date.hour < 14);
        return halted_ || (in_view && (Clock::now() > began_ + between_renders ||
                                       game().world().now > from_ + 12 * one_hour));
    }

private:
    Turns span() const { return lapse_.end - lapse_.start; }
    bool is_anyone_left(const Event& event) const {
        return event.kind != EventKind::died || is_anyone_alive(game().world());
    }
    bool is_over() const { return halted_ || game().world().now >= lapse_.end; }

    void finish() {
        constexpr std::size_t most_lines = 14;
        const World& world = game().world();
        const std::vector<Annal>& annals = world.chronicle.annals;
        std::string summary =
            text("lapse.summary", {{"days", std::to_string((world.now - lapse_.start) / one_day)},
                                   {"count", std::to_string(count_members(world))},
                                   {"kills", std::to_string(lapse_.kills)},
                                   {"fights", std::to_string(lapse_.fights)},
                                   {"visits", std::to_string(lapse_.visits)}}) +
            "\n";
        for (std::size_t i = std::max<std::size_t>(
                 lapse_.first_annal, annals.size() - std::min(annals.size(), most_lines));
             i < annals.size(); ++i) {
            summary += "\n" + annal_text(shell().content, world.chronicle, annals[i]);
        }
        game().simulation.apply(command::Autopilot{false});
        game().helm = Helm(world);
        game().pace = {};
        game().news = summary;
        game().lapse.reset();
        look_through_player(shell(), snapshot_of(world));
        shell().screens.start(loading_screen(shell(), play_screen(shell())));
    }

    TimeLapse& lapse_;
    Pace pace_;
    Menu menu_;
    /// Of the turns for this frame.
    Clock::time_point began_;
    Turns from_;
    bool halted_ = false;
};

} // namespace

std::unique_ptr<Screen> lapse_screen(Shell& shell, Turns span) {
    if (!shell.game) {
        return nullptr;
    }
    Game& game = *shell.game;
    const World& world = game.world();
    game.simulation.apply(command::Autopilot{true});
    return std::make_unique<Lapse>(
        shell,
        TimeLapse{world.now, world.now + span, game.halts,
                  static_cast<std::uint32_t>(world.chronicle.annals.size())},
        false);
}

std::unique_ptr<Screen> resumed_lapse_screen(Shell& shell, const TimeLapse& lapse) {
    return std::make_unique<Lapse>(shell, lapse, true);
}

} // namespace ochre
