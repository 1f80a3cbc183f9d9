/// The game itself: this screen is the window's host for the loop.
#include "ui/screens/screens.hpp"

#include "game/loop.hpp"
#include "game/staging.hpp"
#include "sim/people/inventory.hpp"
#include "sim/people/weapons.hpp"
#include "ui/book/book.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/frame_record.hpp"
#include "ui/hud/band_phrases.hpp"
#include "ui/hud/body_hud.hpp"
#include "ui/hud/fight_hud.hpp"
#include "ui/hud/focus.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/hunters_hud.hpp"
#include "ui/hud/narration.hpp"
#include "ui/hud/panels.hpp"
#include "ui/menu.hpp"
#include "ui/reloading.hpp"
#include "ui/tools/tools.hpp"

namespace ochre {
namespace {

/// The simulation gets at least this much of a frame, however slow the drawing is.
constexpr Seconds least_turn_time{0.012};
constexpr double turn_per_count = radians(0.13);
constexpr double stick_turns_a_second = radians(170);
constexpr std::string_view victory_scene = "victory";
constexpr std::string_view ending_scene = "last_death";

class Play : public ShellScreen, Host {
public:
    explicit Play(Shell& shell) : ShellScreen(shell, "play") {}

    bool runs_game() const override { return true; }
    Pulse pulse() const override { return game().pace.is_paused() ? Pulse::still : Pulse::moving; }

    bool follow_mods() override {
        reload_mods(shell());
        return true;
    }

    void enter() override {
        ShellScreen::enter();
        shell().window.hold_pointer(true);
        shell().renders = Metronome(between_renders, Clock::now() - std::chrono::seconds(1));
        earlier_ = later_ = snapshot_of(game().world());
        record_ = {};
        shell().input.latches() = latches_;
    }

    void leave() override {
        latches_ = shell().input.latches();
        shell().window.hold_pointer(false);
        shell().log.info(record_.summary());
    }

    void update() override {
        const Preferences& preferences = shell().preferences;
        const double top = preferences[Option::top_speed];
        game().pace.limit(preferences.is_on(Option::auto_speed),
                          top >= 1 ? span_of(top, one_turn) : Pace::flat_out);
        turn_gaze();
        if (game().helm.note(shell().input)) {
            game().pace.set_paused(false);
            take_over();
        }
        focus_.aim(game().world(), game().helm.gaze(), game().placing);
        set_speed();
        answer_action_controls();
        answer_band_controls();
        if (shell().renders.beats(shell().now)) {
            run_turns();
        }
        game().director.step(std::min(0.25, shell().frame_time.count()));
        compose();
        record_.add(shell().frame_time, shell().drawing_time);
        // Last, since a load replaces the game.
        answer_menu_controls();
    }

    void show(const Page& page) override {
        show_hud(page, shell(), game(), record_.speed_reached());
        show_body_hud(page, shell(), game());
        show_fight_hud(page, shell(), game().world());
        if (!is_seen_from_outside(game().world())) {
            show_hunters_hud(page, shell(), game());
        }
        focus_.show(page, shell(), game().world());
        // The fight orders stand where the mods' panels do.
        if (!game().world().fight.on || !game().world().policy.fight_orders) {
            panels_.show(page, shell(), game().world());
        }
        if (game().is_trial) {
            show_card(page, with_keys(shell(), text("hud.on_trial")), 1);
        }
        show_tableau(page, shell(), game().director.tableau(), menu_);
        game().messages.show(page, shell().frame_time.count(), game().helm.gaze().yaw);
    }

    void hear(const Event& event) override {
        narrate(game().messages, game().world(), event);
        shell().sounds.hear(game().world(), event);
        pass_on(shell(), event);
        if (event.kind == EventKind::strangers_came || event.kind == EventKind::awaiting_orders) {
            game().pace.normal();
        }
        if (event.subject != game().player()) {
            return;
        }
        if (event.kind == EventKind::fight_ended) {
            fought_ = fight_summary(game().world());
        } else if (event.kind == EventKind::action_finished) {
            shell().log.info("finished " + shell().content[event.action].id);
        } else if (event.kind == EventKind::interrupted) {
            shell().log.info("interrupted by " + std::string(name_of(event.cause)));
        }
    }

    bool is_out_of_time() override { return Clock::now() >= deadline_; }

private:
    bool pressed(Input input) const { return shell().input.pressed(input); }

    /// From the autopilot, which a soak's save is on. A queue has its own ways to be stopped.
    void take_over() {
        if (const Player& player = game().world().player; player.autopilot && !player.directed) {
            set_autopilot(game().simulation, false);
            game().simulation.apply(command::Stop{game().player()});
            game().pace.normal();
        }
    }

    void choose_interruptions() {
        for (const auto& [cause, option] : {std::pair{Cause::danger, Option::stop_for_danger},
                                            {Cause::damage, Option::stop_for_damage},
                                            {Cause::thirst, Option::stop_for_thirst},
                                            {Cause::hunger, Option::stop_for_hunger},
                                            {Cause::fatigue, Option::stop_for_fatigue},
                                            {Cause::cold, Option::stop_for_cold}}) {
            if (const bool on = shell().preferences.is_on(option);
                on == game().world().player.ignores[cause]) {
                game().simulation.apply(command::InterruptOn{cause, on});
            }
        }
    }

    void turn_gaze() {
        const Preferences& preferences = shell().preferences;
        const Vec2 turn =
            shell().window.take_motion() * (turn_per_count * preferences[Option::sensitivity]) +
            shell().house.gamepads.look() *
                (stick_turns_a_second * preferences[Option::pad_sensitivity] *
                 std::min(0.1, shell().frame_time.count()));
        game().helm.turn(turn.x, preferences.is_on(Option::invert) ? turn.z : -turn.z);
    }

    void bob_head() {
        const World& world = game().world();
        const Body& body = world.bodies[game().player()];
        const bool walks = body.support == Support::ground &&
                           world.player.steering.wants_to_move() && !game().pace.is_paused();
        bob_ += walks
                    ? std::min(11.0, 6 + length(on_map(body.velocity))) * shell().frame_time.count()
                    : 0;
        if (shell().shot.first_person && shell().preferences.is_on(Option::head_bob)) {
            shell().shot.camera.eye.y += 0.025 * sine(bob_);
        }
    }

    void steer() {
        for (const Command& command : game().helm.commands(shell().input, game().world())) {
            game().simulation.apply(command);
        }
    }

    void run_turns() {
        Game& played = game();
        const Turns start = played.simulation.now();
        if (!played.pace.is_paused()) {
            choose_interruptions();
            steer();
        }
        const Seconds spare =
            std::max(least_turn_time, 0.9 * between_renders - shell().drawing_time);
        deadline_ = shell().now + std::chrono::round<Clock::duration>(spare);
        if (played.world().is_alive(played.player())) {
            run_to_next_render(played.simulation, played.pace, *this);
        }
        const Turns wanted = played.pace.turns_per_render(played.world());
        record_.count_turns(played.simulation.now() - start,
                            played.pace.is_paused() ? Turns{} : wanted, shell().now);
        played.helm.ride(played.world());
        earlier_ = std::exchange(later_, snapshot_of(played.world()));
    }

    void compose() {
        const double share =
            shell().preferences.is_on(Option::smooth) ? shell().renders.phase(Clock::now()) : 1;
        look_through_player(shell(), blended(earlier_, later_, share));
        bob_head();
        stage_tableau(shell(), game().director.tableau());
        if (!game().pace.is_paused()) {
            shell().shot.seconds += std::min(shell().frame_time.count(), 0.2);
        }
    }

    void set_speed() {
        Pace& pace = game().pace;
        answer_speed_controls(shell().input, pace);
        game().deeds["faster"] += shell().input.strokes(Input::faster);
        game().deeds["slower"] += shell().input.strokes(Input::slower);
        if (!shell().window.has_focus() && !pace.is_paused()) {
            pace.set_paused(true);
            shell().log.info("paused in the background");
        }
    }

    void answer_action_controls() {
        Game& played = game();
        if (pressed(Input::stop)) {
            take_over();
            played.simulation.apply(command::Stop{played.player()});
            played.placing = {};
        }
        if (pressed(Input::resume) && !played.simulation.apply(command::Resume{}).refusal) {
            played.pace.set_paused(false);
        }
        if (pressed(Input::next_weapon)) {
            played.simulation.apply(command::Wield{
                played.player(),
                next_weapon(shell().content, played.world().people[played.player()])});
        }
        const std::optional<Offer> offer = focus_.answer(shell().input, played.world());
        if (!offer) {
            return;
        }
        played.pace.set_paused(false);
        take_over();
        steer();
        const Outcome outcome =
            played.simulation.apply(command::Start{played.player(), offer->action, offer->target});
        if (outcome.refusal) {
            played.messages.say(explain(shell().content, outcome.refusal), ink::ochre);
        } else {
            played.placing = {};
        }
    }

    void answer_band_controls() {
        Game& played = game();
        played.third_person = played.third_person != pressed(Input::view);
        if (const std::optional<Move> move = move_asked_for(shell().input)) {
            const Refusal refusal =
                played.simulation.apply(FightOrder{{}, *move, focus_.seen()}).refusal;
            played.messages.say(refusal ? explain(shell().content, refusal) : text("fight.given"),
                                refusal ? ink::ochre : ink::ash);
        }
    }

    EntityId next_member() const {
        const World& world = game().world();
        std::vector<EntityId> members;
        for (const auto& row : world.people) {
            if (world.is_member(row.id)) {
                members.push_back(row.id);
            }
        }
        const auto after = std::next(std::ranges::find(members, game().player()));
        return after != members.end() ? *after : members.front();
    }

    /// True if a screen has opened.
    bool tell_news() {
        Screens& screens = shell().screens;
        if (game().director.tableau().holds_player) {
            screens.push(scene_screen(shell()));
        } else if (game().dialog) {
            screens.push(dialog_screen(shell(), std::exchange(game().dialog, {})));
        } else if (!game().news.empty()) {
            screens.push(
                notice_screen(shell(), text("lapse.heading"), std::exchange(game().news, {})));
        } else if (!fought_.empty()) {
            screens.push(notice_screen(shell(), text("fight.over"), std::exchange(fought_, {})));
        } else if (game().world().chronicle.won && !std::exchange(game().knows_of_win, true)) {
            game().director.play(shell().content.find<Cutscene>(victory_scene),
                                 Director::Part::cutscene);
            screens.push(victory_screen(shell()));
            screens.push(scene_screen(shell()));
        } else if (!is_anyone_alive(game().world()) && !game().is_trial &&
                   !std::exchange(ending_played_, true)) {
            game().director.play(shell().content.find<Cutscene>(ending_scene),
                                 Director::Part::cutscene);
            screens.push(scene_screen(shell()));
        } else {
            return false;
        }
        return true;
    }

    bool is_autosave_due() {
        const Seconds period(60 * shell().preferences[Option::autosave]);
        const bool due =
            period > Seconds() && shell().now > game().autosaved_at + period && !game().is_trial;
        game().autosaved_at = due ? shell().now : game().autosaved_at;
        return due && game().saved_hash != game().simulation.hash();
    }

    void save(Slot slot, std::string_view done) {
        if (const std::string problem = save_game(shell(), slot); problem.empty()) {
            game().messages.say(text(done), ink::ash);
        } else {
            shell().screens.push(notice_screen(shell(), text("saving.failed"), problem));
        }
    }

    void quick_load() {
        const Path path = shell().shelf.path_for(game().name, Slot::quick);
        if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
            load_game(shell(), path);
        } else {
            game().messages.say(text("loading.no_quick_save"), ink::ochre);
        }
    }

    void answer_menu_controls() {
        Screens& screens = shell().screens;
        const World& world = game().world();
        if (tell_news()) {
            return;
        }
        if (game().is_trial && (pressed(Input::menu) || !world.is_alive(game().player()))) {
            end_trial(shell());
        } else if (pressed(Input::console)) {
            screens.push(console_screen(shell()));
        } else if (!world.is_alive(game().player())) {
            screens.start(game_over_screen(
                shell(), world.chronicle.souls.at(world.people[game().player()].life.soul).cause));
        } else if (pressed(Input::next_member)) {
            play_as(shell(), next_member());
        } else if (pressed(Input::use) && !game().placing && focus_.stranger(world)) {
            screens.push(talk_screen(shell(), focus_.stranger(world)));
        } else if (pressed(Input::quick_save) && !game().is_trial) {
            save(Slot::quick, "saving.quick_saved");
        } else if (pressed(Input::quick_load) && !game().is_trial) {
            quick_load();
        } else if (pressed(Input::menu)) {
            screens.push(pause_menu(shell()));
        } else if (const MakeScreen leaf = leaf_asked_for(shell().input)) {
            game().placing = {};
            screens.push(leaf(shell()));
        } else if (pressed(Input::map)) {
            screens.push(map_screen(shell()));
        } else if (pressed(Input::help)) {
            screens.push(help_screen(shell()));
        } else if (is_autosave_due()) {
            save(Slot::automatic, "saving.autosaved");
        }
    }

    Focus focus_;
    FrameRecord record_;
    ForEach<Input, bool> latches_;
    Panels panels_;
    Menu menu_;
    bool ending_played_ = false;
    /// Of the stride, in radians.
    double bob_ = 0;
    Clock::time_point deadline_;
    /// The last two renders' turns, between which a smooth view is drawn.
    Snapshot earlier_;
    Snapshot later_;
    /// The summary of a fight, until it has been shown.
    std::string fought_;
};

} // namespace

std::unique_ptr<Screen> play_screen(Shell& shell) {
    return std::make_unique<Play>(shell);
}

} // namespace ochre
