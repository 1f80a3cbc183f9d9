#include "game/staging.hpp"

#include "sim/viewpoint.hpp"

namespace ochre {

namespace {

void set_to_work(Simulation& simulation, ActionId id) {
    const World& world = simulation.view();
    const Action& action = world.content[id];
    if (const CraftId craft = world.content.recipes.craft_of[id]) {
        simulation.apply(command::TeachCraft{player_of(world), craft});
    }
    for (const Stack& input : action.inputs) {
        simulation.apply(command::Give{player_of(world), input});
    }
    for (const Item& item : world.content.all<Item>()) {
        if (std::ranges::find_first_of(item.tags, action.tools) != item.tags.end()) {
            simulation.apply(command::Give{player_of(world), {world.content.id_of(item), 1}});
        }
    }
    simulation.apply(PlayerCommand{player_of(world), command::Start{id, {}}});
    simulation.apply(
        PlayerCommand{player_of(simulation.view()),
                      command::Hold{Control::forward, action.handler == Handler::row}});
}

} // namespace

NewGame new_game_of(const Content& content, std::string_view scenario, std::uint64_t seed) {
    return {content[content.get<Scenario>(scenario)], seed};
}

Simulation stage(const Content& content, const Scene& scene) {
    NewGame game{content[scene.scenario], static_cast<std::uint64_t>(scene.seed)};
    if (scene.biome || scene.berth != Berth::bank || scene.landmark) {
        game.scenario.biome = scene.biome ? scene.biome : game.scenario.biome;
        game.scenario.props.clear();
    }
    game.scenario.rugged = scene.rugged >= 0 ? scene.rugged : game.scenario.rugged;
    game.scenario.day = scene.day > 0 ? scene.day : game.scenario.day;
    game.scenario.hour = scene.hour;
    game.scenario.band = scene.band;
    game.scenario.props.insert(scene.props.begin(), scene.props.end());

    game.scenario.berth = scene.berth;
    game.scenario.landmark = scene.landmark;
    game.scenario.weather = scene.weather;
    Simulation simulation(content, game);
    if (scene.action) {
        set_to_work(simulation, scene.action);
    } else {
        // An idle leader leaves the camp where the camera is.
        simulation.apply(
            PlayerCommand{player_of(simulation.view()), command::SetLeader{Leader::idle}});
        set_autopilot(simulation, true);
    }
    const Turns moment = simulation.now() + span_of(scene.after_s, one_second);
    while (simulation.now() < moment) {
        simulation.take_events();
        simulation.run_until(moment);
    }
    return simulation;
}

void set_autopilot(Simulation& simulation, bool on) {
    if ((players_controller(simulation.view()).mode != Mode::steered) != on) {
        simulation.apply(PlayerCommand{player_of(simulation.view()), command::Autopilot{on}});
    }
}

} // namespace ochre
