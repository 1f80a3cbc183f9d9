#include "game/staging.hpp"

namespace ochre {

NewGame new_game_of(const Content& content, std::string_view scenario, std::uint64_t seed) {
    return {content[content.get<Scenario>(scenario)], seed};
}

Simulation stage(const Content& content, const Scene& scene) {
    NewGame game{content[scene.scenario], static_cast<std::uint64_t>(scene.seed)};
    if (scene.biome) {
        game.scenario.biome = scene.biome;
        game.scenario.props.clear();
    }
    game.scenario.rugged = scene.rugged >= 0 ? scene.rugged : game.scenario.rugged;
    game.scenario.day = scene.day > 0 ? scene.day : game.scenario.day;
    game.scenario.hour = scene.hour;
    game.scenario.band = scene.band;
    game.scenario.props.insert(scene.props.begin(), scene.props.end());

    game.scenario.weather = scene.weather;
    Simulation simulation(content, game);
    set_autopilot(simulation, true);
    const Turns moment = simulation.now() + span_of(scene.after_s, one_second);
    while (simulation.now() < moment) {
        simulation.take_events();
        simulation.run_until(moment);
    }
    return simulation;
}

void set_autopilot(Simulation& simulation, bool on) {
    if (simulation.view().player.autopilot != on) {
        simulation.apply(command::Autopilot{on});
    }
}

} // namespace ochre
