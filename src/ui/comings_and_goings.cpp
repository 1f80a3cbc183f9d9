#include "ui/comings_and_goings.hpp"

#include "core/error.hpp"
#include "ui/screens/lapse.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/format.h>

#include "script/rulebook.hpp"
#include "sim/lives/lives.hpp"
#include "ui/tools/tools.hpp"
#include <fmt/ranges.h>
#include <random>

namespace ochre {
namespace {

constexpr Size thumbnail_size{192, 108};
constexpr std::string_view hints_scene = "hints";

void keep_records(Shell& shell, Game& game) {
    House& house = shell.house;
    Records& records = game.records.emplace(game.simulation, BlackBox::folder_for(house.paths));
    if (!house.record) {
        return;
    }
    Path file = *house.record;
    if (++house.games_recorded > 1) {
        file.replace_filename(fmt::format("{}-{}{}", file.stem().string(), house.games_recorded,
                                          file.extension().string()));
    }
    try {
        records.record_in(file);
    } catch (const Error& error) {
        shell.report(error.what());
    }
}

Game& enter_game(Shell& shell, std::string name, Simulation simulation) {
    Game& game = shell.game.emplace(std::move(name), std::move(simulation), shell.theatre);
    shell.backdrop.reset();
    shell.sounds.stop_played();
    keep_records(shell, game);
    look_through_player(shell, snapshot_of(game.world()));
    shell.screens.start(loading_screen(shell, play_screen(shell)));
    game.director.play(game.world().story.guide, Director::Part::guide);
    game.director.play(shell.content.find<Cutscene>(hints_scene), Director::Part::guide);
    return game;
}

void after_autosave(Shell& shell, const std::function<void()>& go) {
    const bool worth_saving = shell.game && !shell.game->is_trial &&
                              is_anyone_alive(shell.game->world()) &&
                              shell.game->saved_hash != shell.game->simulation.hash();
    const std::string problem = worth_saving ? save_game(shell, Slot::automatic) : "";
    if (problem.empty()) {
        go();
        return;
    }
    shell.screens.push(
        question_screen(shell, shell.text("saving.failed"), problem,
                        {{shell.text("saving.stay")}, {shell.text("saving.leave_anyway"), go}}));
}

void ask_about_missing(Shell& shell, const Path& path, const MissingContent& missing) {
    const auto go_on = [&shell, path, entries = missing.entries()] {
        try {
            auto content =
                std::make_shared<const Content>(load_with_rules(shell.content.folders, entries));
            shell.handover = {content, [save = read_save(*content, path)](Shell& next) {
                                  resume_game(next, save);
                              }};
        } catch (const Error& error) {
            shell.screens.push(notice_screen(shell, shell.text("loading.failed"), error.what()));
        }
    };
    const std::string mods =
        missing.mods.empty()
            ? ""
            : shell.text("mods.saved_with",
                         {{"mods", fmt::format("{}", fmt::join(missing.mods, ", "))}}) +
                  "\n\n";
    shell.screens.push(
        question_screen(shell, shell.text("mods.missing"),
                        mods + shell.text("mods.affected", {{"things", missing.listed()}}),
                        {{shell.text("mods.go_on_without"), go_on}, {shell.text("menu.back")}}));
}

} // namespace

std::uint64_t drawn_seed() {
    return std::random_device()() % 1'000'000;
}

void start_game(Shell& shell, const std::string& name, const NewGame& game) {
    enter_game(shell, shell.shelf.unused_name(name), Simulation(shell.content, game));
    shell.log.info(fmt::format("new game with seed {}", game.seed));
}

void resume_game(Shell& shell, Save save) {
    Game& game = enter_game(shell, std::move(save.header.name),
                            Simulation(shell.content, std::move(save.state), save.terrain.get()));
    shell.log.info(fmt::format("loaded turn {}, hash {}", game.simulation.now().count,
                               game.simulation.hash()));
    if (save.header.lapse) {
        shell.screens.start(loading_screen(shell, resumed_lapse_screen(shell, *save.header.lapse)));
    } else if (game.world().journey.is_under_way()) {
        shell.screens.start(resumed_journey_screen(shell, game.world()));
    }
    game.saved_hash = game.simulation.hash();
    game.pace.hurry(game.world());
    game.pace.set_paused(true);
    for (const std::string& mod : missing_mods(shell.content, save.header)) {
        game.messages.say(shell.text("mods.left_out", {{"mod", mod}}), ink::ochre);
    }
}

void load_game(Shell& shell, const Path& path) {
    try {
        resume_game(shell, read_save(shell.content, path));
    } catch (const MissingContent& missing) {
        ask_about_missing(shell, path, missing);
    } catch (const Error& error) {
        shell.screens.push(notice_screen(shell, shell.text("loading.failed"), error.what()));
    }
}

void continue_game(Shell& shell) {
    LatestSave latest = shell.shelf.latest(shell.content);
    // A file that is whole, and yet won't load, is short of a mod or says what else is wrong.
    if (const std::vector<ShelvedSave> saves = shell.shelf.list();
        !latest.problem.empty() && !saves.empty() && saves.front().problem.empty()) {
        load_game(shell, saves.front().path);
        return;
    }
    const std::string heading = shell.text("loading.failed");
    if (!latest.save) {
        const std::string why =
            latest.problem.empty() ? shell.text("loading.none") : latest.problem;
        shell.screens.push(notice_screen(shell, heading, why));
    } else if (latest.problem.empty()) {
        resume_game(shell, std::move(*latest.save));
    } else {
        const SaveHeader& good = latest.save->header;
        const std::string offer =
            shell.text("loading.last_good",
                       {{"name", good.name}, {"date", shell.content.date_text(good.date)}});
        shell.screens.push(
            question_screen(shell, heading, latest.problem + "\n\n" + offer,
                            {{shell.text("loading.load_it"),
                              [&shell, save = *latest.save] { resume_game(shell, save); }},
                             {shell.text("menu.back")}}));
    }
}

std::string save_game(Shell& shell, Slot slot) {
    if (!shell.game || shell.game->is_trial) {
        return {};
    }
    Game& game = *shell.game;
    game.director.skip();
    try {
        const Thumbnail thumbnail{
            thumbnail_size.width, thumbnail_size.height,
            shell.renderer.photograph(game.world(), shell.shot, thumbnail_size, 3)};
        shell.shelf.store(
            game.name, slot,
            encode_save(shell.content, game.world(), game.name, thumbnail, game.lapse));
    } catch (const Error& error) {
        shell.log.warn(error.what());
        return error.what();
    }
    game.deeds["save"] += slot != Slot::automatic ? 1 : 0;
    game.saved_hash = game.simulation.hash();
    shell.log.info(fmt::format("saved turn {}, hash {} ({})", game.simulation.now().count,
                               game.saved_hash, name_of(slot)));
    return {};
}

void leave_for_menu(Shell& shell) {
    after_autosave(shell, [&shell] {
        // The stand-ins were for that game alone.
        shell.house.mods_stamp += shell.content.absent.empty() ? 0 : 1;
        shell.screens.start(backdrop_screen(shell, main_menu));
    });
}

void quit(Shell& shell) {
    after_autosave(shell, [&shell] { leave_tools(shell, [&shell] { shell.screens.clear(); }); });
}

void look_through_player(Shell& shell, Snapshot snapshot) {
    if (!shell.game) {
        return;
    }
    const command::Look& gaze = shell.game->helm.gaze();
    const World& world = shell.game->world();
    shell.shot.first_person = !is_seen_from_outside(world);
    shell.shot.camera = shell.shot.first_person
                            ? Camera{snapshot.eye, gaze.yaw, gaze.pitch}
                            : outside_camera(world, snapshot.eye, gaze.yaw, gaze.pitch);
    if (shell.game->third_person && shell.shot.first_person) {
        shell.shot.first_person = false;
        shell.shot.camera = shoulder_camera(world, snapshot.eye, gaze.yaw, gaze.pitch);
    }
    shell.shot.camera.field_deg = shell.preferences[Option::field_of_view];
    if (shell.game->placing) {
        snapshot.figures.push_back(preview_of(world, shell.game->placing));
    }
    shell.shot.snapshot = std::move(snapshot);
}

bool is_anyone_alive(const World& world) {
    return static_cast<bool>(heir_of(world));
}

void play_as(Shell& shell, EntityId member) {
    if (!shell.game) {
        return;
    }
    Game& game = *shell.game;
    game.simulation.apply(command::Become{member});
    game.helm = Helm(game.world());
    game.placing = {};
    game.pace = {};
    game.pace.hurry(game.world());
    game.messages.say(shell.text("band.now", {{"name", game.world().people[game.player()].name}}),
                      ink::ochre);
    look_through_player(shell, snapshot_of(game.world()));
    shell.screens.start(loading_screen(shell, play_screen(shell)));
}

void pass_on(Shell& shell, const Event& event) {
    if (!shell.game) {
        return;
    }
    Game& game = *shell.game;
    game.director.hear(event);
    if (game.console) {
        game.console->hear(event);
    }
    if (event.kind == EventKind::rule_failed) {
        shell.report(event.name);
    } else if (event.kind == EventKind::dialog_opened) {
        game.dialog = shell.content.find<Panel>(event.name);
    }
}

} // namespace ochre
