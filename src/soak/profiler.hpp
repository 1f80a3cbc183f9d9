/// Finds where a run's processor time goes, by noting which system is at work every few
/// milliseconds. The simulation itself reads no clock.
#pragma once

#include "sim/simulation.hpp"
#include "system/sampling_timer.hpp"

#include <atomic>

namespace ochre {

class Profiler {
public:
    Profiler();

    /// Must be given none before the world goes.
    void watch(const World* world) { world_ = world; }

    /// By system, and adding up to 1. What is in none, such as inspections, is "other".
    std::map<std::string, double> shares() const;

private:
    void sample();

    std::atomic<const World*> world_ = nullptr;
    std::span<const System> systems_ = systems();
    /// One for each system, and one more.
    std::vector<std::atomic<std::uint32_t>> samples_;
    os::SamplingTimer timer_;
};

} // namespace ochre
