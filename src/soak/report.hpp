#pragma once

#include "soak/soak.hpp"

namespace ochre {

/// docs/command-line.md lists the keys.
std::string report_as_json(const SoakReport& report);

/// A few lines for a person to read.
std::string report_as_text(const SoakReport& report);

} // namespace ochre
