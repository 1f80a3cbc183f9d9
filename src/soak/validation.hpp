/// Measures the real simulation against the real-world figures of the content.
#pragma once

#include "content/content.hpp"
#include "soak/workers.hpp"

#include <string>
#include <vector>

namespace ochre {

struct ValidationPlan {
    /// How the ids of the figures to measure start. With none, all are measured.
    std::vector<std::string> only;
    /// Likewise of those to leave out.
    std::vector<std::string> skip;
    Seeds seeds;
};

struct Finding {
    const RealFigure* figure = nullptr;
    /// The mean over the seeds.
    double measured = 0;

    bool is_ok() const { return measured >= figure->low && measured <= figure->high; }
};

/// Figures with the same scenario and script share a run. Throws an `Error` if the plan names or
/// leaves no figure, or if a script fails or prints no number for one of its figures.
std::vector<Finding> validate(const Content& content, const ValidationPlan& plan);

std::string report_as_text(const std::vector<Finding>& findings);
std::string report_as_json(const std::vector<Finding>& findings);

} // namespace ochre
