/// Runs the real loop with every band member on autopilot, and inspects the world each game hour.
#pragma once

#include "sim/simulation.hpp"

#include <functional>
#include <numeric>

namespace ochre {

struct SoakPlan {
    Turns length;
    Turns turns_per_render{100'000};
    /// How often the world is saved, dropped and loaded again.
    Turns reload_every = never;
};

struct Violation {
    Turns turn;
    std::string what;
};

/// Counts are for this run, not for the world's whole life.
struct SoakReport {
    std::uint64_t seed = 0;
    Turns turns;
    std::string hash;
    double wall_seconds = 0;
    double cpu_seconds = 0;
    double peak_rss_mb = 0;
    /// The run ends at the first inspection that finds any.
    std::vector<Violation> violations;
    TierCounts tiers;
    std::int64_t reloads = 0;
    int band_at_start = 0;
    int band_alive = 0;
    /// The latest that has been born.
    int generations = 0;
    ForEach<Cause, std::int64_t> deaths;
    double animals_mean = 0;
    std::map<std::string, std::int64_t> actions;
    ForEach<EventKind, std::int64_t> events;

    std::int64_t births() const { return events[EventKind::born]; }
    bool band_survived() const { return 4 * band_alive >= 3 * band_at_start; }
    double game_seconds_per_second() const {
        return in_seconds(turns) / std::max(wall_seconds, 1e-9);
    }
};

int count_living(const World& world);
/// Of this process, so far.
double peak_rss_mb();

/// `progress` is given the share done, each game hour.
SoakReport run_soak(Simulation& simulation, const SoakPlan& plan,
                    const std::function<void(double)>& progress = {});

} // namespace ochre
