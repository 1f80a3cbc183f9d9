/// Finds where a run's processor time goes, by noting which system is at work every few
/// milliseconds. The simulation itself reads no clock.
#pragma once

#include "sim/simulation.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace ochre {

class Profiler {
public:
    Profiler();
    ~Profiler();
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;

    /// Must be given none before the world goes.
    void watch(const World* world) { world_ = world; }

    /// By system, and adding up to 1. What is in none, such as inspections, is "other".
    std::map<std::string, double> shares() const;

private:
    static void sample(int signal, siginfo_t* info, void* context);

    std::atomic<const World*> world_ = nullptr;
    std::span<const System> systems_ = systems();
    /// One for each system, and one more.
    std::vector<std::atomic<std::uint32_t>> samples_;
    std::optional<timer_t> timer_;
};

} // namespace ochre
