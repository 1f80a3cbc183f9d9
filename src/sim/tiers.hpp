/// One turn of the simulation, and the cascade of tiers.
#pragma once

#include "sim/state/world.hpp"

#include <span>

namespace ochre {

enum class Tier : std::uint8_t { frame, second, minute, hour, day, year };

constexpr auto names_of(Tier /*unused*/) {
    return words("frame", "second", "minute", "hour", "day", "year");
}

struct System {
    Tier tier = Tier::frame;
    std::string_view name;
    void (*run)(World&) = nullptr;
    /// It runs on the turns of its tier that are multiples of this.
    Turns period = one_turn;
};

/// Every system, in the order in which they run.
std::span<const System> systems();

/// How many times each tier has run.
using TierCounts = ForEach<Tier, std::int64_t>;

/// Runs turns until the clock reads `until`, or until a turn has raised an event.
void run_turns(World& world, Turns until, TierCounts& counts);

} // namespace ochre
