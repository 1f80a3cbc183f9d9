/// Real time: what paces renders at 15 a second, and autosaves.
#pragma once

#include <chrono>

namespace ochre {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr Seconds between_renders{1.0 / 15};

class Metronome {
public:
    /// The first beat falls one period after `start`.
    Metronome(Seconds period, Clock::time_point start)
        : period_(std::chrono::round<Clock::duration>(period)), next_(start + period_) {}

    /// True once for each beat. Small delays are made up; after a stall it starts afresh, so
    /// that the game never races to catch up.
    bool beats(Clock::time_point now) {
        if (now < next_) {
            return false;
        }
        next_ = (now - next_ < period_ ? next_ : now) + period_;
        return true;
    }

    Clock::time_point next() const { return next_; }

    /// From 0 on a beat to 1 on the next.
    double phase(Clock::time_point now) const {
        return now < next_ ? 1 - Seconds(next_ - now) / period_ : 1;
    }

private:
    Clock::duration period_;
    Clock::time_point next_;
};

} // namespace ochre
