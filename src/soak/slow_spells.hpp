/// Finds the stretches of a run in which its world cost far more to simulate than it usually did.
#pragma once

#include "core/time.hpp"

#include <map>
#include <string>
#include <vector>

namespace ochre {

struct SlowSpell {
    /// From the start of the run.
    double from_day = 0;
    double to_day = 0;
    /// The most that a head cost in it, against the usual, and the system that took most of that.
    double times = 0;
    std::string system;
};

class SlowSpellFinder {
public:
    static constexpr Turns stretch = 10 * one_day;
    /// A march through new land costs up to about three times the usual.
    static constexpr double slow_from = 5;

    /// Call at the end of each stretch, with the processor seconds that each system has taken in
    /// the whole run so far, and the mean number of people in the stretch.
    void note(const std::map<std::string, double>& seconds, double people);
    std::vector<SlowSpell> spells() const;

private:
    struct Cost {
        double seconds_a_head = 0;
        std::string system;
    };

    std::map<std::string, double> seconds_;
    std::vector<Cost> costs_;
};

} // namespace ochre
