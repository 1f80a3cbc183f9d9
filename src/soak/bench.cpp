#include "soak/bench.hpp"

#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "soak/soak.hpp"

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
        if (!world.is_alive(world.player.body)) {
            simulation.apply(command::Become{row.id});
        }
    }
    Dice dice(0, "stage", world.now.count);
    for (int attempt = 0; attempt < 30; ++attempt) {
        const Vec2 goal =
            world.place_of(world.player.body) + bearing * stage_m + dice.within(3000 * attempt);
        if (!simulation.apply(command::Travel{goal}).refusal) {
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
    const Vec2 origin = world.camp;
    for (const Cause cause : all_of<Cause>()) {
        simulation.apply(command::InterruptOn{cause, false});
    }
    double gone_m = 0;
    while (gone_m < journey_m && world.now < start + one_year &&
           (world.journey.is_under_way() || set_out(simulation, {origin.x > 0 ? -1.0 : 1.0, 0}))) {
        simulation.run_until(world.now + one_hour);
        simulation.take_events();
        gone_m = distance(world.camp, origin);
        if (gone_m > journey_m / 10) {
            figures.try_emplace("journey_first_tenth_peak_rss_mb", peak_rss_mb());
        }
    }
    figures["journey_km"] = gone_m / 1000;
    figures["journey_days"] = ratio(world.now - start, one_day);
    figures["journey_alive"] = count_living(world);
    figures["journey_peak_rss_mb"] = peak_rss_mb();
}

/// A turn's cost while every animal runs: packs of three wolves, each after a herd of seven deer.
double ms_a_turn_awake(const Content& content, int animals) {
    constexpr Turns span = 20 * one_second;
    Simulation simulation(content, new_game_of(content, "flat", 1));
    for (int site = 0; site < animals / 10; ++site) {
        const auto [row, column] = std::div(site, 45);
        const Vec3 place{-2000.0 - 400 * column, 0, 400.0 * row};
        simulation.apply(command::Spawn{content.get<Species>("red_deer"), place, 7});
        simulation.apply(command::Spawn{content.get<Species>("wolf"), place + Vec3{40, 0, 0}, 3});
    }
    const Clock::time_point start = Clock::now();
    for (const Turns end = simulation.now() + span; simulation.now() < end;) {
        simulation.take_events();
        simulation.run_until(end);
    }
    return 1000 * Seconds(Clock::now() - start).count() / static_cast<double>(span.count);
}

} // namespace

Figures bench_simulation(const Content& content) {
    Figures figures;
    bench_journey(content, figures);
    const Clock::time_point start = Clock::now();
    NewGame game = new_game_of(content, default_scenario, 1);
    game.scenario.band = 8;
    Simulation simulation(content, game);
    figures["new_game_ms"] = 1000 * Seconds(Clock::now() - start).count();
    figures["game_seconds_per_second"] =
        run_soak(simulation, {.length = 30 * one_day}).game_seconds_per_second();
    for (const int animals : {2000, 20'000}) {
        // The best of three, since the smaller takes only a few hundredths of a second.
        figures[fmt::format("awake_{}_ms_a_turn", animals)] =
            std::min({ms_a_turn_awake(content, animals), ms_a_turn_awake(content, animals),
                      ms_a_turn_awake(content, animals)});
    }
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
