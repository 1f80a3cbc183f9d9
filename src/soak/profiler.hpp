/// Finds where a run's processor time goes, by noting which system is at work every few
/// milliseconds. The simulation itself reads no clock.
#pragma once

#include "sim/simulation.hpp"
#include "system/sampling_timer.hpp"

#include <atomic>
#include <ctime>

namespace ochre {

class Profiler {
public:
    Profiler();

    /// Must be given none before the world goes.
    void watch(const World* world) { world_ = world; }

    /// The processor seconds so far, by system. What is in none, such as inspections, is "other".
    std::map<std::string, double> seconds() const;

private:
    void sample();

    std::clock_t start_ = std::clock();
    std::atomic<const World*> world_ = nullptr;
    std::span<const System> systems_ = systems();
    /// One for each system, and one more.
    std::vector<std::atomic<std::uint32_t>> samples_;
    os::SamplingTimer timer_;
};

} // namespace ochre
