#include "game/loop.hpp"

namespace ochre {
namespace {

/// About a millisecond's work.
constexpr Turns between_time_checks{20'000};

} // namespace

void pass_on_events(Simulation& simulation, Pace& pace, Host& host) {
    while (simulation.has_events()) {
        for (const Event& event : simulation.take_events()) {
            pace.answer(simulation.view(), event);
            host.hear(event);
        }
    }
}

void run_to_next_render(Simulation& simulation, Pace& pace, Host& host, Turns limit) {
    pass_on_events(simulation, pace, host);
    if (pace.is_paused()) {
        return;
    }
    const Turns speed = pace.turns_per_render(simulation.view());
    const Turns render = std::min(limit, next_multiple(simulation.now(), speed));
    do {
        host.run_until(simulation, std::min(render, simulation.now() + between_time_checks));
        pass_on_events(simulation, pace, host);
    } while (simulation.now() < render && pace.turns_per_render(simulation.view()) == speed &&
             !host.is_out_of_time());
}

void run_through(Simulation& simulation, Turns turn,
                 const std::function<void(const Event&)>& hear) {
    do {
        simulation.run_until(turn);
        for (const Event& event : simulation.take_events()) {
            if (hear) {
                hear(event);
            }
        }
    } while (simulation.now() < turn);
}

} // namespace ochre
