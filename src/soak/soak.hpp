/// Runs the real loop with every band member on autopilot, and inspects the world each game hour.
#pragma once

#include "core/files.hpp"
#include "save/fingerprint.hpp"
#include "sim/simulation.hpp"
#include "soak/demography.hpp"
#include "soak/history.hpp"
#include "soak/slow_spells.hpp"

#include <functional>
#include <numeric>

namespace ochre {

struct SoakPlan {
    Turns length;
    Turns turns_per_render{100'000};
    /// How often the world is saved, dropped and loaded again.
    Turns reload_every = never;
    Leader leader = Leader::wise;
    /// Whether a `Monkey` plays, and whether each inspection includes `Paranoia`'s.
    bool monkey = false;
    bool paranoid = false;
    /// Where to record the whole run, and how often to put hashes in that.
    std::optional<Path> record;
    Turns hash_every = one_hour;
    /// Is told why the recording has stopped, and the run goes on. Without it, that is thrown.
    std::function<void(std::string_view)> record_failed;
    /// The folder of a `BlackBox`, which is left only if the run fails.
    std::optional<Path> black_box;
    /// For both of those. It takes a tenth of a second to find, so a campaign does that once.
    Fingerprint fingerprint;
};

struct Violation {
    Turns turn;
    std::string what;
};

enum class Fate : std::uint8_t { finished, interrupted, violated, crashed, hung };

constexpr auto names_of(Fate /*unused*/) {
    return words("finished", "interrupted", "violated", "crashed", "hung");
}

/// Counts are for this run, not for the world's whole life.
struct SoakReport {
    std::uint64_t seed = 0;
    /// What was asked for, and of which rules and content. Runs that share it can be pooled.
    std::map<std::string, std::string> setup;
    Fate fate = Fate::finished;
    Turns turns;
    std::string hash;
    double wall_seconds = 0;
    double cpu_seconds = 0;
    double peak_rss_mb = 0;
    /// The run ends at the first inspection that finds any.
    std::vector<Violation> violations;
    /// Whether the black box alone shows the failure. One that depends on more of the past doesn't.
    bool replays = false;
    /// A command for the shell that fails the same way.
    std::string reproduce;
    TierCounts tiers;
    std::int64_t reloads = 0;
    int band_at_start = 0;
    int band_alive = 0;
    /// The latest that has been born.
    int generations = 0;
    ForEach<Cause, std::int64_t> deaths;
    double animals_mean = 0;
    /// Of the camp, by a kilometre or more.
    std::int64_t moves = 0;
    double moved_km = 0;
    /// The grown members' mean fat, against the most: at its lowest, and at its best after it first
    /// fell by a quarter.
    double least_fat = 1;
    double regained_fat = 0;
    /// How often each has arisen.
    std::map<std::string, std::int64_t> happenings;
    /// The whole chronicle's, by kind.
    std::map<std::string, std::int64_t> annals;
    std::map<std::string, std::int64_t> actions;
    ForEach<EventKind, std::int64_t> events;
    /// Those that nobody finished.
    std::vector<std::string> actions_unused;
    /// Processor seconds.
    std::map<std::string, double> systems;
    std::vector<SlowSpell> slow_spells;
    Demography lives;
    History history;

    bool was_lost() const { return fate == Fate::crashed || fate == Fate::hung; }
    bool has_failed() const { return fate == Fate::violated || was_lost(); }
    std::int64_t births() const { return events[kind_of<event::Born>]; }
    /// A band survives if three quarters of its first number are alive.
    bool survives_with(double alive) const { return 4 * alive >= 3 * band_at_start; }
    bool band_survived() const { return survives_with(band_alive); }
    /// 0 for a run that crashed or hung, which is not timed.
    double game_seconds_per_second() const {
        return wall_seconds > 0 ? in_seconds(turns) / wall_seconds : 0;
    }
};

/// Is given the world's clock at the start, and each game hour. False stops the run.
using Progress = std::function<bool(Turns)>;

SoakReport run_soak(Simulation& simulation, const SoakPlan& plan, const Progress& progress = {});

} // namespace ochre
