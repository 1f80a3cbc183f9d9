#include "game/staging.hpp"

namespace ochre {
namespace {

bool is_as(Awaited awaited, const Weather& weather) {
    switch (awaited) {
    case Awaited::rain:
        return weather.rain_mm_h() > 0.8;
    case Awaited::storm:
        return weather.thunder > 0.8;
    case Awaited::snowfall:
        return weather.is_snowing() && weather.fall_mm_h > 0.6;
    case Awaited::fog:
        return weather.fog > 0.6;
    default:
        return weather.cloud < 0.45 && weather.fog < 0.1;
    }
}

/// None if it doesn't come within a few years.
Turns wait_for_weather(const World& world, const Scene& scene) {
    const Vec3 point = at_height(world.camp, world.land.terrain().ground(world.camp));
    const Turns moment = world.now + span_of(scene.after_s, one_second);
    for (Turns wait; wait < 5 * one_year; wait += one_day) {
        if (is_as(scene.weather, world.land.skies().weather(moment + wait, point))) {
            return wait;
        }
    }
    return {};
}

} // namespace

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

    const Simulation scout(content, game);
    const Date date = date_of(scout.now() + wait_for_weather(scout.view(), scene));
    game.scenario.year = static_cast<int>(date.year);
    game.scenario.day = date.day;

    Simulation simulation(content, game, &scout.view().land.terrain());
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
