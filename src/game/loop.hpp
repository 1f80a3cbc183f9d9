/// The loop that the window and the soak share. A host does this over and over:
///
///     render; apply input as commands; run_to_next_render(...)
///
/// What one turn does is in `sim/tiers.cpp`.
#pragma once

#include "game/pace.hpp"
#include "sim/simulation.hpp"

namespace ochre {

/// Whoever runs the loop.
class Host {
public:
    virtual ~Host() = default;

    /// Called on the turn of the event, before another has run.
    virtual void hear(const Event& event) = 0;
    /// Asked every so often. True has the render come early; no turn is dropped.
    virtual bool is_out_of_time() = 0;
    /// A replay has its own way to run turns.
    virtual void run_until(Simulation& simulation, Turns turn) { simulation.run_until(turn); }
};

/// Has the pace and the host hear whatever is waiting.
void pass_on_events(Simulation& simulation, Pace& pace, Host& host);

/// Runs turns up to the next multiple of the turns per render, and not past `limit`. It stops
/// sooner when the speed changes or the host is out of time. While paused it only passes on events.
void run_to_next_render(Simulation& simulation, Pace& pace, Host& host, Turns limit = never);

/// Runs turns up to `turn`, taking the events and passing them on.
void run_through(Simulation& simulation, Turns turn,
                 const std::function<void(const Event&)>& hear = {});

} // namespace ochre
