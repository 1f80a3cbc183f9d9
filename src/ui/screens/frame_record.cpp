#include "ui/screens/frame_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ochre {

void FrameRecord::add(Seconds frame_time, Seconds drawing_time) {
    const auto ms = static_cast<std::size_t>(std::ceil(1000 * drawing_time.count()));
    ++drawn_in_.at(std::min(ms, drawn_in_.size() - 1));
    ++frames_;
    elapsed_ += frame_time;
}

void FrameRecord::count_turns(Turns turns, Turns wanted, Clock::time_point now) {
    if (std::exchange(wanted_, wanted) != wanted) {
        speed_ = 0;
        counted_ = {};
        counted_since_ = now;
        return;
    }
    counted_ += turns;
    if (const Seconds span = now - counted_since_; span.count() >= 0.5) {
        speed_ = in_seconds(counted_) / span.count();
        counted_ = {};
        counted_since_ = now;
    }
}

std::size_t FrameRecord::percentile_ms(double share) const {
    std::size_t ms = 0;
    for (double left = share * static_cast<double>(frames_); ms + 1 < drawn_in_.size(); ++ms) {
        left -= static_cast<double>(drawn_in_[ms]);
        if (left <= 0) {
            break;
        }
    }
    return ms;
}

std::string FrameRecord::summary() const {
    return fmt::format("played {} frames at {:.1f} a second; drawing took {} ms (median), {} ms "
                       "(99th percentile)",
                       frames_, static_cast<double>(frames_) / std::max(elapsed_.count(), 1e-3),
                       percentile_ms(0.5), percentile_ms(0.99));
}

} // namespace ochre
