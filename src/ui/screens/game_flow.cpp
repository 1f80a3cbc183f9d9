#include "ui/screens/game_flow.hpp"

#include "core/error.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/format.h>

#include "render/cameras.hpp"
#include "script/rulebook.hpp"
#include "sim/queries/shapes.hpp"
#include "ui/hud/band_phrases.hpp"
#include "ui/hud/narration.hpp"
#include "ui/hud/people_hud.hpp"
#include "ui/hud/year_hud.hpp"
#include "ui/widgets/question.hpp"
#include <fmt/ranges.h>
#include <random>

namespace ochre {
namespace {

constexpr Size thumbnail_size{192, 108};
constexpr std::string_view hints_scene = "hints";

/// What the screen keeps of an event of the player's own, beyond the words for it.
void keep_in_view(Game& game, const Event& event) {
    const World& world = game.world();
    const auto other = field_of<EntityId>(event);
    if (event.is<event::Interrupted, event::Hurt>() && world.creatures.has(other)) {
        game.threat = other;
        game.threatened_at = world.now;
    } else if (event.is<event::TasksEnded, event::JourneyEnded>()) {
        game.standstill = game.messages.fresh_alert();
    } else if (const auto* obeyed = event.as<event::Obeyed>();
               obeyed != nullptr && players_controller(world).mode != Mode::steered) {
        game.standstill.clear();
    } else if (const auto* stroke = event.as<event::Stroked>()) {
        game.stroke = {stroke->trueness, world.now};
    } else if (const auto* found = event.as<event::GameFound>();
               found != nullptr && found->clue == name_of(Clue::birds)) {
        game.puffs.push_back(
            {PuffKind::birds,
             at_height(found->place, world.land.terrain().ground(found->place) + 4), 0, 1.4,
             static_cast<std::uint64_t>(world.now.count)});
    } else if (const auto* reached = event.as<event::LandmarkReached>()) {
        game.messages.herald(reached->name, world.content[reached->landmark].name);
    } else if (event.is<event::TrailEnded>() && world.creatures.has(other)) {
        const Vec3 way = shape_of(world, other).base - eye_of(world, game.player());
        game.helm.turn_towards(
            {std::atan2(way.z, way.x), std::atan2(way.y + 0.4, length(on_map(way)))}, 1);
    }
}

void stage_cue(App& app, Game& game, EntityId subject, const event::Cued& cue) {
    switch (cue.what) {
    case Spectacle::line:
        game.chatter.recite(game.world(), subject, cue.name);
        break;
    case Spectacle::scene:
        game.director.play(app.content.find<Cutscene>(cue.name), Director::Part::cutscene);
        break;
    case Spectacle::sound:
        app.sounds.play(app.content.find<Sound>(cue.name), cue.point);
        break;
    case Spectacle::particles:
        if (constexpr std::size_t most = 64; game.puffs.size() < most) {
            game.puffs.push_back(
                {named<PuffKind>(cue.name).value_or(PuffKind::dust), cue.point, 0, 1,
                 static_cast<std::uint64_t>(game.world().now.count) + game.puffs.size()});
        }
        break;
    }
}

/// Tells the player, as far as the phase calls for it; and the scenes, the console and the log.
void present(App& app, Game& game, const Event& event) {
    using Phase = RunningGame::Phase;
    const Phase phase = game.phase();
    const bool watched = phase == Phase::play || phase == Phase::replay;
    // At speed, every call in the valley would be a message. It is still marked on the compass.
    const bool is_din = event.is<event::GameFound>() && field_of<std::string>(event) != "tracks" &&
                        game.pace().turns_per_render(game.world()) > Turns{16};
    // A time-lapse has the chronicle's last line for the rest.
    const bool is_small_news =
        phase == Phase::lapse &&
        !event.is<event::Foreboded, event::Befell, event::Settled, event::Ruined,
                  event::BrokeThrough, event::CraftLost, event::RiteBegan>();
    if (!is_din && !is_small_news && !narrate_year(game.messages, game.world(), event) &&
        !narrate_people(game.messages, game.world(), event) &&
        (watched ||
         (phase == Phase::journey && !event.is<event::Gained, event::ActionStopped>()))) {
        narrate(game.messages, game.world(), event);
    }
    if (watched || phase == Phase::scene) {
        app.sounds.hear(game.world(), event);
    }
    if (phase == Phase::play) {
        game.chatter.hear(game.world(), event);
    }
    if (event.subject == game.player()) {
        keep_in_view(game, event);
    }
    if (const auto* settled = event.as<event::Settled>()) {
        game.upshot = fill_blanks(settled->annal, {{"at", ""}});
    }
    if (const auto* cue = event.as<event::Cued>(); cue != nullptr && phase == Phase::play) {
        stage_cue(app, game, event.subject, *cue);
    }
    game.director.hear(event);
    if (game.console) {
        game.console->hear(event);
    }
    if (const auto* failure = event.as<event::RuleFailed>()) {
        app.report(failure->message);
    } else if (const auto* dialog = event.as<event::DialogOpened>()) {
        game.dialog = dialog->panel;
    } else if (phase != Phase::play || event.subject != game.player()) {
        return;
    } else if (const auto* answer = event.as<event::Answered>()) {
        game.answer = *answer;
    } else if (event.is<event::FightEnded>()) {
        game.fight_report = fight_summary(game.world());
    } else if (const auto* work = event.as<event::ActionFinished>()) {
        app.log.info("finished " + app.content[work->action].id);
    } else if (const auto* alarm = event.as<event::Interrupted>()) {
        app.log.info("interrupted by " + std::string(name_of(alarm->cause)));
    }
}

std::unique_ptr<Screen> screen_for(App& app, RunningGame::Phase phase) {
    switch (phase) {
    case RunningGame::Phase::journey:
        return journey_screen(app);
    case RunningGame::Phase::lapse:
        return loading_screen(app, lapse_screen(app));
    case RunningGame::Phase::replay:
        return loading_screen(app, replay_screen(app));
    case RunningGame::Phase::play:
    case RunningGame::Phase::scene:
        break;
    }
    return loading_screen(app, play_screen(app));
}

void start_records(App& app, Game& game) {
    Devices& devices = app.devices;
    Records& records = game.start_records(BlackBox::folder_for(devices.paths));
    if (!devices.record) {
        return;
    }
    Path file = *devices.record;
    if (++devices.games_recorded > 1) {
        file.replace_filename(fmt::format("{}-{}{}", file.stem().string(), devices.games_recorded,
                                          file.extension().string()));
    }
    try {
        records.record_in(file);
    } catch (const Error& error) {
        app.report(error.what());
    }
}

Game& enter_game(App& app, std::string name, Simulation simulation, Keeping keeping,
                 const std::optional<TimeLapse>& lapse = {}) {
    const std::optional<SaveFolder> folder =
        keeping == Keeping::saved ? std::optional(app.save_folder) : std::nullopt;
    Game& game =
        app.game.emplace(app.theatre, std::move(name), std::move(simulation), folder, lapse);
    game.listener = [&app, &game](const Event& event) { present(app, game, event); };
    app.backdrop.reset();
    app.sounds.stop_played();
    start_records(app, game);
    show_game(app);
    game.director.play(game.world().story.guide, Director::Part::guide);
    game.director.play(app.content.find<Cutscene>(hints_scene), Director::Part::guide);
    return game;
}

void after_autosave(App& app, const std::function<void()>& go) {
    const bool worth_saving =
        app.game && app.game->has_unsaved_play() && is_anyone_alive(app.game->world());
    const std::string problem = worth_saving ? save_game(app, Slot::automatic) : "";
    if (problem.empty()) {
        go();
        return;
    }
    app.screens.push(
        question_screen(app, app.text("saving.failed"), problem,
                        {{app.text("saving.stay")}, {app.text("saving.leave_anyway"), go}}));
}

void ask_about_missing(App& app, const Path& path, const MissingContent& missing) {
    const auto go_on = [&app, path, entries = missing.entries()] {
        try {
            auto content =
                std::make_shared<const Content>(load_with_rules(app.content.folders, entries));
            app.handover = {content, [save = read_save(*content, path)](App& next) {
                                resume_game(next, save);
                            }};
        } catch (const Error& error) {
            app.screens.push(notice_screen(app, app.text("loading.failed"), error.what()));
        }
    };
    const std::string mods =
        missing.mods.empty()
            ? ""
            : app.text("mods.saved_with",
                       {{"mods", fmt::format("{}", fmt::join(missing.mods, ", "))}}) +
                  "\n\n";
    app.screens.push(
        question_screen(app, app.text("mods.missing"),
                        mods + app.text("mods.affected", {{"things", missing.listed()}}),
                        {{app.text("mods.go_on_without"), go_on}, {app.text("menu.back")}}));
}

} // namespace

std::uint64_t drawn_seed() {
    return std::random_device()() % 1'000'000;
}

void start_game(App& app, const std::string& name, const NewGame& game, Keeping keeping,
                const Terrain* kin) {
    enter_game(app, app.save_folder.unused_name(name), Simulation(app.content, game, kin), keeping);
    app.log.info(fmt::format("new game with seed {}", game.seed));
}

void resume_game(App& app, Save save, Keeping keeping) {
    Game& game = enter_game(app, std::move(save.header.name),
                            Simulation(app.content, std::move(save.state), save.terrain.get()),
                            keeping, save.header.lapse);
    app.log.info(fmt::format("loaded turn {}, hash {}", game.simulation().now().count,
                             game.simulation().hash()));
    game.saved_hash = game.simulation().hash();
    game.pace().set_paused(true);
    for (const std::string& mod : missing_mods(app.content, save.header)) {
        game.messages.say(app.text("mods.left_out", {{"mod", mod}}), ink::ochre);
    }
}

void load_game(App& app, const Path& path) {
    try {
        resume_game(app, read_save(app.content, path));
    } catch (const MissingContent& missing) {
        ask_about_missing(app, path, missing);
    } catch (const Error& error) {
        app.screens.push(notice_screen(app, app.text("loading.failed"), error.what()));
    }
}

void continue_game(App& app) {
    LatestSave latest = app.save_folder.latest(app.content);
    // A file that is whole, and yet won't load, is short of a mod or says what else is wrong.
    if (const std::vector<ListedSave> saves = app.save_folder.list();
        !latest.problem.empty() && !saves.empty() && saves.front().problem.empty()) {
        load_game(app, saves.front().path);
        return;
    }
    const std::string heading = app.text("loading.failed");
    if (!latest.save) {
        const std::string why = latest.problem.empty() ? app.text("loading.none") : latest.problem;
        app.screens.push(notice_screen(app, heading, why));
    } else if (latest.problem.empty()) {
        resume_game(app, std::move(*latest.save));
    } else {
        const SaveHeader& good = latest.save->header;
        const std::string offer = app.text(
            "loading.last_good", {{"name", good.name}, {"date", app.content.date_text(good.date)}});
        app.screens.push(question_screen(
            app, heading, latest.problem + "\n\n" + offer,
            {{app.text("loading.load_it"), [&app, save = *latest.save] { resume_game(app, save); }},
             {app.text("menu.back")}}));
    }
}

std::string save_game(App& app, Slot slot) {
    if (!app.game || app.game->is_trial()) {
        return {};
    }
    Game& game = *app.game;
    game.director.skip();
    try {
        const Thumbnail thumbnail{
            thumbnail_size.width, thumbnail_size.height,
            app.renderer.photograph(game.world(), app.shot, thumbnail_size, 3)};
        game.save(slot, thumbnail);
    } catch (const Error& error) {
        app.log.warn(error.what());
        return error.what();
    }
    game.deeds["save"] += slot != Slot::automatic ? 1 : 0;
    app.log.info(fmt::format("saved turn {}, hash {} ({})", game.simulation().now().count,
                             game.saved_hash, name_of(slot)));
    return {};
}

void leave_for_menu(App& app) {
    after_autosave(app, [&app] {
        // The stand-ins were for that game alone.
        app.devices.mods_stamp += app.content.absent.empty() ? 0 : 1;
        app.screens.start(backdrop_screen(app, main_menu));
    });
}

void quit(App& app) {
    after_autosave(app, [&app] { app.devices.tools.leave(app, [&app] { app.screens.clear(); }); });
}

void look_through_player(App& app, Snapshot snapshot) {
    if (!app.game) {
        return;
    }
    const command::Look& gaze = app.game->helm.gaze();
    const World& world = app.game->world();
    app.shot.first_person = !is_seen_from_outside(world);
    app.shot.camera = app.shot.first_person
                          ? Camera{snapshot.eye, gaze.yaw, gaze.pitch}
                          : outside_camera(world, snapshot.eye, app.game->orbit, gaze.pitch);
    if (app.game->third_person && app.shot.first_person) {
        app.shot.first_person = false;
        app.shot.camera = shoulder_camera(world, snapshot.eye, gaze.yaw, gaze.pitch);
    }
    app.shot.camera.field_deg = app.preferences[Option::field_of_view];
    if (app.game->placing) {
        snapshot.figures.push_back(preview_of(world, app.game->placing));
    }
    app.shot.snapshot = std::move(snapshot);
}

void sound_voices(App& app) {
    if (!app.game) {
        return;
    }
    for (const EntityId id : app.game->chatter.take_voices()) {
        if (app.game->world().people.has(id)) {
            app.sounds.speak(app.game->world(), id);
        }
    }
}

bool is_anyone_alive(const World& world) {
    return static_cast<bool>(heir_of(world, own_band_id(world)));
}

void watch_replay(App& app, const Replayer& replayer) {
    Game& game = app.game.emplace(app.theatre, replayer);
    game.listener = [&app, &game](const Event& event) { present(app, game, event); };
    show_game(app);
}

void show_game(App& app) {
    if (!app.game) {
        return;
    }
    Game& game = *app.game;
    game.helm = Helm(game.world());
    game.placing = {};
    look_through_player(app, snapshot_of(game.world()));
    app.screens.start(screen_for(app, game.phase()));
}

bool advance_game(App& app) {
    // The simulation gets at least this much of a frame, however slow the drawing is.
    constexpr Seconds least{0.012};
    if (!app.game || !app.renders.beats(app.now)) {
        return false;
    }
    // A time-lapse gives up frames before it gives up speed, but still answers a key soon.
    const Seconds spare =
        std::max(app.game->lapse() ? std::min(4 * app.drawing_time, 2 * between_renders) : least,
                 0.9 * between_renders - app.drawing_time);
    app.game->advance(app.now + std::chrono::round<Clock::duration>(spare));
    return true;
}

} // namespace ochre
