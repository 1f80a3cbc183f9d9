/// How fast the window really ran.
#pragma once

#include "core/time.hpp"
#include "game/metronome.hpp"

#include <array>
#include <string>

namespace ochre {

class FrameRecord {
public:
    void add(Seconds frame_time, Seconds drawing_time);
    /// `turns` ran in this render, at a speed of `wanted`.
    void count_turns(Turns turns, Turns wanted, Clock::time_point now);

    /// Game seconds a second, over the last half second; 0 just after the speed has changed.
    double speed_reached() const { return speed_; }
    /// A line for the log.
    std::string summary() const;

private:
    /// The drawing time within which this share of the frames fell.
    std::size_t percentile_ms(double share) const;

    /// How many frames took each whole number of milliseconds to draw.
    std::array<std::int64_t, 500> drawn_in_{};
    std::int64_t frames_ = 0;
    Seconds elapsed_{};

    Clock::time_point counted_since_ = Clock::now();
    Turns counted_;
    Turns wanted_;
    double speed_ = 0;
};

} // namespace ochre
