#include "app/scene_timing.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "display/display_link.hpp"
#include "display/surface.hpp"
#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "render/renderer.hpp"
#include "sim/viewpoint.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

constexpr Size bench_size{1280, 720};

/// Each frame runs a turn, builds land and draws, as one of play does.
Figures time_frames(Renderer& renderer, Simulation& simulation, int frames,
                    const auto& frame_shot) {
    const World& world = simulation.view();
    const Canvas canvas(bench_size);
    renderer.prepare(world, frame_shot().camera.eye, std::chrono::hours(1));
    renderer.draw(world, frame_shot(), bench_size);
    finish_drawing();
    std::vector<double> times_ms;
    for (int frame = 0; frame < frames; ++frame) {
        const Clock::time_point start = Clock::now();
        simulation.take_events();
        simulation.run_until(world.now + one_turn);
        Shot shot = frame_shot();
        shot.seconds = frame * seconds_per_turn;
        renderer.prepare(world, shot.camera.eye, Renderer::frame_budget);
        renderer.draw(world, shot, bench_size);
        finish_drawing();
        times_ms.push_back(1000 * Seconds(Clock::now() - start).count());
    }
    std::ranges::sort(times_ms);
    return {{"frame_ms_median", times_ms[frames / 2]},
            {"frame_ms_p99", times_ms[frames * 99 / 100]},
            {"frame_ms_max", times_ms.back()}};
}

/// A sprint of 325 m through a corner where four regions meet.
Figures time_crossing(const Content& content, Renderer& renderer) {
    Simulation simulation(content, new_game_of(content, default_scenario, 1));
    const World& world = simulation.view();
    const Vec2 corner =
        centre_of(cell_of(own_band(world).camp, region_m), region_m) + Vec2{1, 1} * (region_m / 2);
    const command::Look gaze{pi / 4, 0};
    Vec2 place = corner - heading(gaze.yaw) * 160;
    return time_frames(renderer, simulation, 750, [&] {
        // Carried at a sprint, so that no cliff or river can hold the run up.
        place = place +
                heading(gaze.yaw) * (world.species_of(player_of(world)).run_m_s * seconds_per_turn);
        simulation.apply(command::Set{player_of(world), command::Property::x, place.x});
        simulation.apply(command::Set{player_of(world), command::Property::z, place.z});
        Snapshot snapshot = snapshot_of(world);
        const Camera camera{snapshot.eye, gaze.yaw};
        return Shot{std::move(snapshot), camera};
    });
}

} // namespace

void bench_scenes(const Content& content, const Path& assets, const request::Bench& bench,
                  BenchReport& report) {
    const std::vector<std::string>& chosen = bench.scenes;
    std::optional<DisplayLink> display;
    try {
        display.emplace();
    } catch (const Error&) {
        if (!chosen.empty()) {
            throw;
        }
        fmt::print(stderr, "There is no display, so no scene is timed.\n");
        return;
    }
    const OffscreenContext context;
    const std::string driver = check_context();
    Renderer renderer(content, assets, {bench.preset.value_or(suited_preset())}, print_warning);
    fmt::print(stderr, "Drawing with {}, on {}\n", driver, name_of(renderer.quality().preset));
    for (const std::string& id : chosen.empty() ? content.all<Scene>().ids() : chosen) {
        const Scene& scene = content[content.get<Scene>(id)];
        Simulation simulation = stage(content, scene);
        report.scenes[scene.id] = time_frames(renderer, simulation, 45,
                                              [&] { return shot_of(simulation.view(), scene); });
    }
    if (chosen.empty()) {
        report.scenes["region_crossing"] = time_crossing(content, renderer);
    }
}

} // namespace ochre
