/// Many soaks of one setup, on different seeds, and what they add up to.
#pragma once

#include "soak/soak.hpp"

namespace ochre {

struct Campaign {
    /// In order of seed.
    std::vector<SoakReport> runs;
    /// Seeds that were asked for and never begun, because it was interrupted.
    std::int64_t not_begun = 0;

    /// Those that ran their whole length, which alone count in figures about the game.
    std::vector<const SoakReport*> finished() const;
};

struct Summary {
    ForEach<Fate, std::int64_t> fates;
    std::int64_t survived = 0;
    std::int64_t births = 0;
    std::map<std::string, std::int64_t> deaths;
    Demography lives;
    double distinct_actions_median = 0;
    /// In any world.
    std::vector<std::string> actions_never_used;
    double cpu_seconds = 0;
    double peak_rss_mb = 0;
};

Summary summary_of(const Campaign& campaign);
/// Only the causes that killed.
std::map<std::string, std::int64_t> deaths_of(const SoakReport& report);

/// Adds the part's runs. Of two runs of one seed the longer is kept. Throws an `Error` if the
/// setups differ, or if one seed has finished with two hashes.
void merge_into(Campaign& whole, Campaign part);

} // namespace ochre
