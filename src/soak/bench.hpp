/// What `ochre bench` measures without a display, and its report.
#pragma once

#include "content/content.hpp"
#include "sim/state/world.hpp"

#include <functional>
#include <map>
#include <string>

namespace ochre {

/// By a name that ends in its unit.
using Figures = std::map<std::string, double>;

/// By the wall clock.
double ms_of(const std::function<void()>& work);

/// Saves a world to disk, and loads it.
Figures bench_save(const Content& content, const State& state);
/// Follows a long journey, ages a world by so many years, and times crowds of each kind.
Figures bench_simulation(const Content& content, int years);

struct BenchReport {
    Figures sim;
    /// By scene; none without a display.
    std::map<std::string, Figures> scenes;
};

std::string report_as_text(const BenchReport& report);
std::string report_as_json(const BenchReport& report);

} // namespace ochre
