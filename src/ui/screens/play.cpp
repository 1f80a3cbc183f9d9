/// The game itself, through the player's eyes.
#include "sim/queries/weapons.hpp"
#include "ui/screens/screens.hpp"

#include "game/loop.hpp"
#include "game/staging.hpp"
#include "render/cameras.hpp"
#include "sim/actions/handwork.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/text/explanations.hpp"
#include "ui/book/book.hpp"
#include "ui/hud/body_hud.hpp"
#include "ui/hud/compass.hpp"
#include "ui/hud/fight_hud.hpp"
#include "ui/hud/focus.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/hunters_hud.hpp"
#include "ui/hud/panels.hpp"
#include "ui/hud/signals.hpp"
#include "ui/hud/vigil.hpp"
#include "ui/hud/year_hud.hpp"
#include "ui/screens/eyes.hpp"
#include "ui/screens/frame_record.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/screens/reloading.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {
namespace {

constexpr std::string_view victory_scene = "victory";
constexpr std::string_view ending_scene = "last_death";

class Play : public AppScreen {
public:
    explicit Play(App& app) : AppScreen(app, "play") {}

    bool runs_game() const override { return true; }
    Pulse pulse() const override {
        return game().pace().is_paused() ? Pulse::still : Pulse::moving;
    }

    bool follow_mods() override {
        reload_mods(app());
        return true;
    }

    void enter() override {
        AppScreen::enter();
        app().window.hold_pointer(true);
        app().renders = Metronome(between_renders, Clock::now() - std::chrono::seconds(1));
        earlier_ = later_ = snapshot_of(game().world());
        record_ = {};
        list_held_since_.reset();
        app().input.latches() = latches_;
    }

    void leave() override {
        latches_ = app().input.latches();
        app().window.hold_pointer(false);
        app().log.info(record_.summary());
    }

    void update() override {
        if (game().phase() != RunningGame::Phase::play || game().player() != shown_as_) {
            follow_game();
            return;
        }
        const Preferences& preferences = app().preferences;
        const double top = preferences[Option::top_speed];
        game().pace().limit(preferences.is_on(Option::auto_speed),
                            top >= 1 ? span_of(top, one_turn) : Pace::flat_out);
        eyes_.turn(app(), game());
        if (game().helm.note(app().input)) {
            game().pace().set_paused(false);
            take_over();
        }
        focus_.aim(game().world(), game().helm.gaze(), game().placing);
        set_speed();
        answer_hand_controls();
        answer_action_controls();
        answer_band_controls();
        run_turns();
        game().director.step(app().step_s());
        talk();
        compose();
        record_.add(app().frame_time, app().drawing_time);
        // Last, since a load replaces the game.
        answer_menu_controls();
    }

    void show(const Page& page) override {
        show_hud(page, app(), game(), app().shot.camera.eye, record_.speed_reached());

        show_compass(page, app(), game());
        show_body_hud(page, app(), game());
        show_fight_hud(page, app(), game().world());
        if (!is_seen_from_outside(game().world())) {
            show_hunters_hud(page, app(), game());
            show_signals(page, app(), game());
            show_aim(page, app(), game().world(), app().shot.camera);
        }
        focus_.show(page, app(), game().world());
        // The fight orders stand where the mods' panels do.
        if (!own_band(game().world()).fight.on || !own_band(game().world()).policy.fight_orders) {
            panels_.show(page, app(), game().world(), show_year_hud(page, app(), game()));
        }
        if (game().is_trial()) {
            show_card(page, with_keys(app(), text("hud.on_trial")), 1);
        }
        show_tableau(page, app(), game().director.tableau(), menu_);
        game().messages.show(page, app().frame_time.count(), game().helm.gaze().yaw);
        game().chatter.show(page, game().world(), app().shot);
    }

private:
    bool pressed(Input input) const { return app().input.pressed(input); }

    void follow_game() {
        if (game().player() != shown_as_) {
            game().forget_warnings();
            game().messages.say(
                text("band.now", {{"name", game().world().people[game().player()].name}}),
                ink::ochre);
        }
        show_game(app());
    }

    /// From the autopilot, which a soak's save is on. A queue has its own ways to be stopped.
    void take_over() {
        if (game().world().mode_of(game().player()) == Mode::mind) {
            game().give(command::Autopilot{false});
            game().give(command::Stop{});
            game().pace().normal();
        }
    }

    void choose_interruptions() {
        for (const auto& [cause, option] : {std::pair{Cause::danger, Option::stop_for_danger},
                                            {Cause::damage, Option::stop_for_damage},
                                            {Cause::thirst, Option::stop_for_thirst},
                                            {Cause::hunger, Option::stop_for_hunger},
                                            {Cause::fatigue, Option::stop_for_fatigue},
                                            {Cause::cold, Option::stop_for_cold}}) {
            if (const bool on = app().preferences.is_on(option);
                on == players_controller(game().world()).ignores[cause]) {
                game().give(command::InterruptOn{cause, on});
            }
        }
    }

    void steer() {
        for (const PlayerRequest& command : game().helm.commands(app().input, game().world())) {
            game().give(command);
        }
    }

    void run_turns() {
        Game& played = game();
        const Turns start = played.simulation().now();
        if (!played.pace().is_paused() && app().renders.next() <= app().now) {
            choose_interruptions();
            steer();
        }
        if (!advance_game(app())) {
            return;
        }
        const Turns wanted = played.pace().turns_per_render(played.world());
        record_.count_turns(played.simulation().now() - start,
                            played.pace().is_paused() ? Turns{} : wanted, app().now);
        played.helm.ride(played.world());
        earlier_ = std::exchange(later_, snapshot_of(played.world()));
    }

    void talk() {
        const World& world = game().world();
        if (!game().pace().is_paused()) {
            game().chatter.update(world, app().step_s(),
                                  static_cast<double>(game().pace().turns_per_render(world).count));
        }
        sound_voices(app());
    }

    void compose() {
        const double share =
            app().preferences.is_on(Option::smooth) ? app().renders.phase(Clock::now()) : 1;
        look_through_player(app(), blended(earlier_, later_, share));
        game().chatter.pose(game().world(), app().shot.snapshot);
        eyes_.bob(app(), game());
        stage_tableau(app(), game().director.tableau());
        const double seconds =
            game().pace().is_paused() ? 0 : std::min(app().frame_time.count(), 0.2);
        app().shot.seconds += seconds;
        std::erase_if(game().puffs,
                      [&](Puff& puff) { return (puff.age_s += seconds) > lifetime_s(puff.kind); });
        std::ranges::copy(game().puffs, std::back_inserter(app().shot.puffs));
    }

    void set_speed() {
        Pace& pace = game().pace();
        answer_speed_controls(app().input, pace);
        vigil_.keep(app(), game());
        game().deeds["faster"] += app().input.strokes(Input::faster);
        game().deeds["slower"] +=
            app().input.strokes(Input::slower) + app().input.strokes(Input::normal_speed);
        if (!app().window.has_focus() && !pace.is_paused()) {
            pace.set_paused(true);
            app().log.info("paused in the background");
        }
    }

    void answer_hand_controls() {
        const World& world = game().world();
        const Action* work = work_in_hand(world, world.people[game().player()]);
        const bool swings = swing_of(world, game().player()).has_value();
        if (swings && (pressed(Input::attack) || pressed(Input::use))) {
            game().give(command::Stroke{});
        } else if (work != nullptr && work->by_hand != Handwork::none && pressed(Input::block)) {
            game().give(command::ByHand{!swings});
        }
    }

    /// With the queue, or else with a journey that stopped short.
    void go_on() {
        Game& played = game();
        const std::optional<Itinerary> trip = players_controller(played.world()).tasks.empty()
                                                  ? what_is_left(played.world(), played.player())
                                                  : std::nullopt;
        const Refusal refusal =
            played.give(trip ? PlayerRequest(command::SetOut{*trip}) : command::Resume{}).refusal;
        if (!refusal) {
            played.pace().set_paused(false);
        } else if (trip) {
            played.messages.say(explain(app().content, refusal), ink::ochre);
        }
    }

    /// A tap goes on to the next action, and a hold asks for them all.
    bool wants_action_list() {
        constexpr Seconds a_hold{0.25};
        if (pressed(Input::next_action)) {
            list_held_since_ = app().now;
        }
        if (!app().input.held(Input::next_action)) {
            list_held_since_.reset();
        }
        return list_held_since_ && app().now > *list_held_since_ + a_hold;
    }

    void answer_action_controls() {
        Game& played = game();
        if (pressed(Input::stop)) {
            take_over();
            played.give(command::Stop{});
            played.placing = {};
        }
        if (pressed(Input::resume)) {
            go_on();
        }
        if (pressed(Input::next_weapon)) {
            played.give(
                command::Wield{next_weapon(app().content, played.world().people[played.player()])});
        }
        const bool is_stroke = swing_of(played.world(), played.player()) ||
                               played.world().now < played.stroke.second + one_second;
        std::optional<Offer> offer =
            is_stroke ? std::nullopt : focus_.answer(app().input, played.world());
        offer = played.picked ? std::exchange(played.picked, {}) : offer;
        if (!offer) {
            return;
        }
        if (const EntityId* member = std::get_if<EntityId>(&offer->target);
            member != nullptr && app().content[offer->action].deed == Deed::talk &&
            !offer->refusal &&
            distance(played.world().place_of(*member), played.world().place_of(played.player())) <
                talks_within_m) {
            if (const Person& other = played.world().people[*member];
                is_asleep(played.world(), other)) {
                played.messages.say(text("hud.asleep", {{"name", other.name}}), ink::ash);
            } else {
                app().screens.push(conversation_screen(app(), *member, offer->action));
            }
            return;
        }
        played.pace().set_paused(false);
        take_over();
        steer();
        const Outcome outcome = played.give(command::Start{offer->action, offer->target});
        if (outcome.refusal) {
            played.messages.say(explain(app().content, outcome.refusal), ink::ochre);
        } else {
            played.placing = {};
        }
    }

    void answer_band_controls() {
        Game& played = game();
        played.third_person = played.third_person != pressed(Input::view);
        const std::optional<Move> move = move_asked_for(app().input);
        if (move && !own_band(played.world()).fight.on) {
            give_signal(app(), played, *move, focus_.seen());
        } else if (move) {
            const Refusal refusal =
                played.give(command::OrderInFight{{{}, *move, focus_.seen()}}).refusal;
            played.messages.say(refusal ? explain(app().content, refusal) : text("fight.given"),
                                refusal ? ink::ochre : ink::ash);
        }
    }

    EntityId next_member() const {
        const World& world = game().world();
        std::vector<EntityId> members;
        for (const auto& row : world.people) {
            if (is_member(world, row.id)) {
                members.push_back(row.id);
            }
        }
        const auto after = std::next(std::ranges::find(members, game().player()));
        return after != members.end() ? *after : members.front();
    }

    bool has_unheard_choice() const {
        const Band& band = own_band(game().world());
        return band.council.choice.is_open() && game().world().is_alive(game().player()) &&
               (pressed(Input::council) ||
                (band.council.choice.id != game().heard_choice && !band.fight.on));
    }

    /// True if a screen has opened.
    bool tell_news() {
        Screens& screens = app().screens;
        if (game().director.tableau().holds_player) {
            screens.push(scene_screen(app()));
        } else if (game().dialog) {
            screens.push(dialog_screen(app(), game(), std::exchange(game().dialog, {})));
        } else if (const auto report = std::exchange(game().lapse_report, {})) {
            screens.push(lapse_report_screen(app(), *report));
        } else if (!game().fight_report.empty()) {
            screens.push(
                notice_screen(app(), text("fight.over"), std::exchange(game().fight_report, {})));
        } else if (own_band(game().world()).chronicle.won &&
                   !std::exchange(game().knows_of_win, true)) {
            game().director.play(app().content.find<Cutscene>(victory_scene),
                                 Director::Part::cutscene);
            screens.push(victory_screen(app(), game()));
            screens.push(scene_screen(app()));
        } else if (own_band(game().world()).aims.lost &&
                   !std::exchange(game().knows_of_loss, true)) {
            screens.push(defeat_screen(app()));
        } else if (has_unheard_choice()) {
            screens.push(council_screen(app()));
        } else if (!is_anyone_alive(game().world()) && !game().is_trial() &&
                   !std::exchange(ending_played_, true)) {
            game().director.play(app().content.find<Cutscene>(ending_scene),
                                 Director::Part::cutscene);
            screens.push(scene_screen(app()));
        } else {
            return false;
        }
        return true;
    }

    void save(Slot slot, std::string_view done) {
        if (const std::string problem = save_game(app(), slot); problem.empty()) {
            game().messages.say(text(done), ink::ash);
        } else {
            app().screens.push(notice_screen(app(), text("saving.failed"), problem));
        }
    }

    void quick_load() {
        const Path path = app().save_folder.path_for(game().name(), Slot::quick);
        if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
            load_game(app(), path);
        } else {
            game().messages.say(text("loading.no_quick_save"), ink::ochre);
        }
    }

    void answer_menu_controls() {
        Screens& screens = app().screens;
        const World& world = game().world();
        if (tell_news()) {
            app().shield_from_clicks();
            return;
        }
        if (game().is_trial() && (pressed(Input::menu) || !world.is_alive(game().player()))) {
            app().devices.tools.end_trial(app());
        } else if (pressed(Input::console)) {
            screens.push(console_screen(app()));
        } else if (!world.is_alive(game().player())) {
            app().shield_from_clicks();
            screens.start(game_over_screen(
                app(),
                own_band(world).chronicle.souls.at(world.people[game().player()].life.soul).cause));
        } else if (pressed(Input::next_member)) {
            game().give(command::Become{next_member()});
        } else if (pressed(Input::use) && !game().placing && focus_.stranger(world)) {
            screens.push(talk_screen(app(), game(), focus_.stranger(world)));
            sound_voices(app());
        } else if (wants_action_list() && !game().placing) {
            ++game().deeds["actions"];
            screens.push(action_list_screen(app(), game(), focus_.sighting()));
        } else if (pressed(Input::quick_save) && !game().is_trial()) {
            save(Slot::quick, "saving.quick_saved");
        } else if (pressed(Input::quick_load) && !game().is_trial()) {
            quick_load();
        } else if (pressed(Input::menu)) {
            screens.push(pause_menu(app()));
        } else if (const MakeLeaf leaf = leaf_asked_for(app().input)) {
            game().placing = {};
            game().deeds["handbook"] += pressed(Input::handbook) ? 1 : 0;
            game().deeds["band"] += pressed(Input::band) ? 1 : 0;
            screens.push(leaf(app(), game()));
        } else if (pressed(Input::council)) {
            ++game().deeds["outlook"];
            screens.push(outlook_screen(app(), game()));
        } else if (pressed(Input::map)) {
            ++game().deeds["map"];
            screens.push(map_screen(app(), game()));
        } else if (pressed(Input::help)) {
            screens.push(help_screen(app()));
        } else if (game().is_autosave_due(app().now,
                                          Seconds(60 * app().preferences[Option::autosave]))) {
            save(Slot::automatic, "saving.autosaved");
        }
    }

    Focus focus_;
    FrameRecord record_;
    ForEach<Input, bool> latches_;
    std::optional<Clock::time_point> list_held_since_;
    Eyes eyes_;
    Vigil vigil_;
    Panels panels_;
    Menu menu_;
    bool ending_played_ = false;
    EntityId shown_as_ = game().player();
    /// The last two renders' turns, between which a smooth view is drawn.
    Snapshot earlier_;
    Snapshot later_;
};

} // namespace

std::unique_ptr<Screen> play_screen(App& app) {
    return std::make_unique<Play>(app);
}

} // namespace ochre
