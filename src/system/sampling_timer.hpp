/// Interrupts the thread that made it each time that it has used so much processor time.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace ochre::os {

class SamplingTimer {
public:
    /// `sample` runs in the interruption, so it may touch only atomics. If the system has no timer
    /// to spare, it never runs.
    SamplingTimer(std::chrono::milliseconds period, std::function<void()> sample);
    ~SamplingTimer();
    SamplingTimer(const SamplingTimer&) = delete;
    SamplingTimer& operator=(const SamplingTimer&) = delete;

private:
    std::function<void()> sample_;
    std::optional<void*> timer_;
};

} // namespace ochre::os
