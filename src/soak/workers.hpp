/// Runs worlds in processes of their own, so that one that crashes or hangs takes no other with it.
#pragma once

#include "game/metronome.hpp"
#include "soak/campaign.hpp"

namespace ochre {

struct Seeds {
    std::uint64_t first = 1;
    std::uint64_t last = 1;
};

inline constexpr std::uint64_t most_seeds = 100'000;

struct Workforce {
    int jobs = 1;
    /// A world that gets no game hour further in this long has hung, and is killed.
    Seconds patience{120};
};

/// `soak` runs in a child process. `watch` runs in this one, several times a second, with the
/// turns that all have run so far and how many worlds have ended; false stops every world at its
/// next hour. A crashed or hung world's report has only its seed, turns, fate and one violation.
Campaign run_campaign(Seeds seeds, const Workforce& workforce,
                      const std::function<SoakReport(std::uint64_t, const Progress&)>& soak,
                      const std::function<bool(Turns, std::size_t)>& watch);

} // namespace ochre
