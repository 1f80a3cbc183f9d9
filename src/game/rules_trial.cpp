#include "game/rules_trial.hpp"

#include "game/loop.hpp"
#include "game/staging.hpp"
#include "save/save_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

void run(Simulation& simulation, Turns end, Problems& problems) {
    run_through(simulation, end, [&](const Event& event) {
        if (event.is<event::RuleFailed>()) {
            problems.add(field_of<std::string>(event));
        }
    });
}

/// Those whose memories differ, or else all that have rules.
std::set<std::string> suspects(const World& one, const World& other) {
    const auto saved = [](const World& world, const std::string& mod) {
        return world.memories.contains(mod) ? world.memories.at(mod).saved : "";
    };
    std::set<std::string> all;
    std::set<std::string> differing;
    for (const RulesFile& file : one.content.rules) {
        (saved(one, file.mod) == saved(other, file.mod) ? all : differing).insert(file.source.path);
    }
    return differing.empty() ? all : differing;
}

} // namespace

void try_rules(const Content& content, Problems& problems) {
    constexpr Turns between_reloads = 47 * one_minute + Turns{7};
    if (content.rules.empty()) {
        return;
    }
    const NewGame game = new_game_of(content, default_scenario, 1);
    Simulation steady(content, game);
    const Terrain* kin = &steady.view().land.terrain();
    Simulation reloaded(content, game, kin);
    set_autopilot(steady, true);
    set_autopilot(reloaded, true);
    for (const Turns end = steady.now() + 2 * one_day; steady.now() < end;) {
        run(steady, steady.now() + between_reloads, problems);
        run(reloaded, steady.now(), problems);
        if (steady.hash() != reloaded.hash()) {
            problems.add(
                fmt::format("{}: the world goes differently after a save and a load, so these "
                            "rules remember something in a local; keep it in mod.saved",
                            fmt::join(suspects(steady.view(), reloaded.view()), ", ")));
            return;
        }
        reloaded = Simulation(
            content, decode_save(content, encode_save(content, reloaded.view(), ""), kin).state,
            kin);
    }
}

} // namespace ochre
