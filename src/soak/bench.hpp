/// What `ochre bench` measures without a display, and its report.
#pragma once

#include "content/content.hpp"

#include <map>
#include <string>

namespace ochre {

/// By a name that ends in its unit.
using Figures = std::map<std::string, double>;

/// Times a new game, a month on autopilot and crowds of animals, and follows the band's memory over
/// a long journey.
Figures bench_simulation(const Content& content);

struct BenchReport {
    Figures sim;
    /// By scene; none without a display.
    std::map<std::string, Figures> scenes;
};

std::string report_as_text(const BenchReport& report);
std::string report_as_json(const BenchReport& report);

} // namespace ochre
