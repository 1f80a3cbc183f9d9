/// Try it: a game on the edited mods, with the player's own put aside meanwhile.
#include "game/staging.hpp"
#include "game/test_range.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tools/atelier.hpp"

namespace ochre {
namespace {

/// A model or a sound is tried on something that has it.
EntryName subject_of(const Workbench& bench, const EntryName& entry) {
    if (entry.kind != Model::kind && entry.kind != Sound::kind) {
        return entry;
    }
    const std::vector<EntryName> users = bench.used_by(entry);
    const auto user = std::ranges::find_if(
        users, [&](const EntryName& other) { return other.kind != entry.kind; });
    return user != users.end() ? *user : entry;
}

void begin_trial(Shell& shell, const NewGame& game, const EntryName& subject,
                 std::optional<Vec2> place) {
    start_game(shell, shell.text("tools.try_it"), game);
    if (!shell.game) {
        return;
    }
    Game& trial = *shell.game;
    trial.is_trial = true;
    set_out(trial.simulation, subject, place);
    look_through_player(shell, snapshot_of(trial.world()));
    if (subject.kind == Cutscene::kind) {
        trial.director.play(shell.content.find<Cutscene>(subject.id), Director::Part::cutscene);
    } else if (subject.kind == Sound::kind) {
        shell.sounds.play(shell.content.find<Sound>(subject.id));
    }
    shell.log.info("trying " + subject.text());
}

} // namespace

std::shared_ptr<const Content> content_on_trial(Shell& shell) {
    Workbench& bench = shell.house.atelier->bench;
    bench.refresh();
    if (!bench.problems().empty()) {
        throw Error(bench.problems().front());
    }
    return bench.content();
}

void start_trial(Shell& shell, std::optional<std::pair<std::string, std::uint64_t>> world,
                 std::optional<Vec2> place) {
    Atelier& atelier = *shell.house.atelier;
    const std::shared_ptr<const Content> content = content_on_trial(shell);
    const EntryName subject = world ? EntryName() : subject_of(atelier.bench, atelier.chosen());
    const NewGame game =
        world ? new_game_of(*content, world->first, world->second) : range_for(*content, subject);
    if (shell.game && shell.game->saved_hash != shell.game->simulation.hash()) {
        // Whatever happens on the range, the game that is put aside is not lost.
        if (const std::string problem = save_game(shell, Slot::automatic); !problem.empty()) {
            throw Error(problem);
        }
    }
    atelier.parked = park_game(shell);
    atelier.parked_content = shell.loaded;
    atelier.parked_stamp = std::exchange(shell.house.mods_stamp, shell.house.stamp_of_mods());
    shell.handover = {
        content, [game, subject, place](Shell& next) { begin_trial(next, game, subject, place); }};
}

void end_trial(Shell& shell) {
    Atelier& atelier = *shell.house.atelier;
    std::optional<Parked> parked = std::exchange(atelier.parked, {});
    if (parked) {
        parked->paused = true;
    }
    const Handover back = handover_to(std::exchange(atelier.parked_content, {}), parked);
    shell.house.mods_stamp = atelier.parked_stamp;
    shell.handover = {back.content, [begin = back.begin](Shell& next) {
                          begin(next);
                          next.screens.push(tools_screen(next));
                      }};
}

} // namespace ochre
