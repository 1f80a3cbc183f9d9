#include "soak/bench.hpp"

#include "core/scratch.hpp"
#include "game/loop.hpp"
#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "save/save_file.hpp"
#include "sim/viewpoint.hpp"
#include "soak/scaling.hpp"
#include "soak/soak.hpp"
#include "system/process.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

constexpr double journey_m = 1'000'000;
constexpr double stage_m = 50'000;

/// Sets out for somewhere a stage further on, by the straightest way that isn't refused.
bool set_out(Simulation& simulation, Vec2 bearing) {
    const World& world = simulation.view();
    for (const auto& row : world.people) {
        if (!world.is_alive(player_of(world))) {
            simulation.apply(PlayerCommand{player_of(simulation.view()), command::Become{row.id}});
        }
    }
    Dice dice(0, "stage", world.now.count);
    for (int attempt = 0; attempt < 30; ++attempt) {
        const Vec2 goal =
            world.place_of(player_of(world)) + bearing * stage_m + dice.within(3000 * attempt);
        if (!simulation.apply(PlayerCommand{player_of(simulation.view()), command::Travel{goal}})
                 .refusal) {
            return true;
        }
    }
    return false;
}

/// The band crosses the continent from the first days of spring, for at most a year.
void bench_journey(const Content& content, Figures& figures) {
    NewGame game = new_game_of(content, default_scenario, 1);
    game.scenario.day = 60;
    Simulation simulation(content, game);
    const World& world = simulation.view();
    const Turns start = world.now;
    const Vec2 origin = own_band(world).camp;
    for (const Cause cause : all_of<Cause>()) {
        simulation.apply(
            PlayerCommand{player_of(simulation.view()), command::InterruptOn{cause, false}});
    }
    double gone_m = 0;
    while (gone_m < journey_m && world.now < start + one_year &&
           (own_band(world).journey.is_under_way() ||
            set_out(simulation, {origin.x > 0 ? -1.0 : 1.0, 0}))) {
        simulation.run_until(world.now + one_hour);
        simulation.take_events();
        gone_m = distance(own_band(world).camp, origin);
        if (gone_m > journey_m / 10) {
            figures.try_emplace("journey_first_tenth_peak_rss_mb", os::peak_resident_mb());
        }
    }
    figures["journey_km"] = gone_m / 1000;
    figures["journey_days"] = ratio(world.now - start, one_day);
    figures["journey_alive"] = own_band(world).count();
    figures["journey_peak_rss_mb"] = os::peak_resident_mb();
}

/// Flat land whose one person is dead, so that the tiers turn with nothing to do.
double empty_game_seconds_per_second(const Content& content) {
    Simulation simulation(content, new_game_of(content, "flat", 1));
    simulation.apply(command::Set{player_of(simulation.view()), command::Property::health, 0});
    simulation.apply(PlayerCommand{player_of(simulation.view()), command::Autopilot{}});
    return 1000 * in_seconds(one_year) /
           ms_of([&] { run_through(simulation, simulation.now() + one_year); });
}

/// A band of eight lives for so many years, and is then saved to disk and loaded.
void bench_ageing(const Content& content, int years, Figures& figures) {
    NewGame game = new_game_of(content, default_scenario, 1);
    game.scenario.band = 8;
    figures["new_game_ms"] = ms_of([&] { const Simulation fresh(content, game); });
    Simulation simulation(content, game);
    const SoakReport first = run_soak(simulation, {.length = one_year});
    figures["game_seconds_per_second"] = first.game_seconds_per_second();
    figures["animals_mean"] = first.animals_mean;
    figures["first_year_rss_mb"] = os::resident_mb();
    run_soak(simulation, {.length = (years - 1) * one_year});
    figures["aged_years"] = years;
    figures["aged_rss_mb"] = os::resident_mb();
    figures.merge(bench_save(content, simulation.view()));
}

} // namespace

double ms_of(const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    work();
    return 1000 * Seconds(Clock::now() - start).count();
}

Figures bench_save(const Content& content, const State& state) {
    const Scratch scratch;
    const Path file = scratch.path() / "aged.ochre";
    Figures figures;
    figures["aged_save_ms"] = ms_of([&] { write_save(file, encode_save(content, state, "Aged")); });
    figures["aged_save_kb"] = static_cast<double>(std::filesystem::file_size(file)) / 1024;
    figures["aged_load_ms"] = ms_of([&] { read_save(content, file); });
    return figures;
}

Figures bench_simulation(const Content& content, int years) {
    Figures figures;
    bench_journey(content, figures);
    bench_ageing(content, years, figures);
    figures["empty_game_seconds_per_second"] = empty_game_seconds_per_second(content);
    bench_scaling(content, figures);
    return figures;
}

std::string report_as_text(const BenchReport& report) {
    std::string text;
    for (const auto& [name, value] : report.sim) {
        text += fmt::format("{:<34}{:>12.3f}\n", name, value);
    }
    for (const auto& [scene, figures] : report.scenes) {
        text += fmt::format("{:<18}", scene);
        for (const auto& [name, value] : figures) {
            text += fmt::format("  {} {:5.1f}", name, value);
        }
        text += '\n';
    }
    return text;
}

std::string report_as_json(const BenchReport& report) {
    return nlohmann::json{{"sim", report.sim}, {"scenes", report.scenes}}.dump(2) + '\n';
}

} // namespace ochre
