/// Try it: a game on the edited mods, with the player's own put aside meanwhile.
#include "game/staging.hpp"
#include "game/test_range.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/tools/tools_state.hpp"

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

void begin_trial(App& app, const NewGame& game, const EntryName& subject,
                 std::optional<Vec2> place) {
    start_game(app, app.text("tools.try_it"), game, Keeping::trial);
    if (!app.game) {
        return;
    }
    Game& trial = *app.game;
    if (set_out(trial.simulation(), subject, place)) {
        app.report(app.text("tools.nothing_came", {{"id", subject.id}}));
    }
    look_through_player(app, snapshot_of(trial.world()));
    if (subject.kind == Cutscene::kind) {
        trial.director.play(app.content.find<Cutscene>(subject.id), Director::Part::cutscene);
    } else if (subject.kind == Sound::kind) {
        app.sounds.play(app.content.find<Sound>(subject.id));
    } else if (subject.kind == SpokenLine::kind) {
        const SpokenLine& line = app.content[app.content.find<SpokenLine>(subject.id)];
        trial.chatter.recite(trial.world(), own_band(trial.world()).members.back(), line.say);
    }
    app.log.info("trying " + subject.text());
}

} // namespace

std::shared_ptr<const Content> content_on_trial(App& app) {
    Workbench& bench = app.devices.tools_state->bench;
    bench.refresh();
    if (!bench.problems().empty()) {
        throw Error(bench.problems().front());
    }
    return bench.content();
}

void start_trial(App& app, std::optional<std::pair<std::string, std::uint64_t>> world,
                 std::optional<Vec2> place) {
    ToolsState& state = *app.devices.tools_state;
    const EntryName subject = world ? EntryName() : subject_of(state.bench, state.chosen());
    const std::shared_ptr<const Content> content = content_for(content_on_trial(app), subject);
    const NewGame game =
        world ? new_game_of(*content, world->first, world->second) : range_for(*content, subject);
    if (app.game && app.game->has_unsaved_play()) {
        // Whatever happens on the range, the game that is put aside is not lost.
        if (const std::string problem = save_game(app, Slot::automatic); !problem.empty()) {
            throw Error(problem);
        }
    }
    state.parked = park_game(app);
    state.parked_content = app.loaded;
    state.parked_stamp = std::exchange(app.devices.mods_stamp, app.devices.stamp_of_mods());
    app.handover = {content,
                    [game, subject, place](App& next) { begin_trial(next, game, subject, place); }};
}

void end_trial(App& app) {
    ToolsState& state = *app.devices.tools_state;
    std::optional<Parked> parked = std::exchange(state.parked, {});
    if (parked) {
        parked->paused = true;
    }
    const Handover back = handover_to(std::exchange(state.parked_content, {}), parked);
    app.devices.mods_stamp = state.parked_stamp;
    app.handover = {back.content, [begin = back.begin](App& next) {
                        begin(next);
                        next.screens.push(tools_screen(next));
                    }};
}

} // namespace ochre
