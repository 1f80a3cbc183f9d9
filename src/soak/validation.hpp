/// Measures the real simulation against the real-world figures of the content.
#pragma once

#include "content/content.hpp"

#include <string>
#include <vector>

namespace ochre {

struct Finding {
    const RealFigure* figure = nullptr;
    double measured = 0;

    bool is_ok() const { return measured >= figure->low && measured <= figure->high; }
};

/// Throws an `Error` if a figure's script fails, or prints anything but a number.
std::vector<Finding> validate(const Content& content);

std::string report_as_text(const std::vector<Finding>& findings);
std::string report_as_json(const std::vector<Finding>& findings);

} // namespace ochre
