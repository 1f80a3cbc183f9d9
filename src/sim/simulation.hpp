/// The door of the simulation: commands go in, and events and a read-only view come out.
/// It knows nothing of speed, windows or the wall clock.
#pragma once

#include "sim/new_game.hpp"
#include "sim/state/commands.hpp"
#include "sim/tiers.hpp"
#include <functional>

namespace ochre {

class Simulation {
public:
    /// The content must outlive the simulation.
    /// Both are quicker given `kin`, a terrain that may have the same seed.
    Simulation(const Content& content, const NewGame& game, const Terrain* kin = nullptr);
    /// For a state that has passed its invariants.
    Simulation(const Content& content, State state, const Terrain* kin = nullptr);

    Outcome apply(const Command& command);

    /// Runs turns up to `turn`, but not while there are events to take: so whoever takes them
    /// can answer on the very turn.
    void run_until(Turns turn);
    bool has_events() const { return !world_->events.empty(); }
    std::vector<Event> take_events() { return std::exchange(world_->events, {}); }

    const World& view() const { return *world_; }
    Turns now() const { return world_->now; }
    std::string hash() const;
    /// Since this object was made.
    const TierCounts& tier_counts() const { return counts_; }

    /// Is told of each command from outside before it applies. Those are all that a replay needs.
    std::function<void(Turns, const Command&)> witness;

private:
    /// Has the rules hear the events from this one on, and those that they raise in turn.
    void tell_rules(std::size_t first);

    std::unique_ptr<World> world_;
    TierCounts counts_;
};

} // namespace ochre
