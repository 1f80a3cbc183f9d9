/// Reports of soaks, for programs and for people. docs/soak-lab.md lists the keys.
#pragma once

#include "soak/comparison.hpp"

namespace ochre {

std::string report_as_json(const SoakReport& report);
std::string report_as_json(const Campaign& campaign);
std::string report_as_json(const std::vector<Change>& changes);

/// Reads the JSON of a campaign or of one soak. Throws an `Error` that says what is wrong with it.
Campaign parse_report(std::string_view json);

/// A few lines for a person to read.
std::string report_as_text(const SoakReport& report);
std::string report_as_text(const Campaign& campaign);
/// The life table and the causes of death of all their bands together, whatever the setups.
std::string lives_as_text(const std::vector<Campaign>& campaigns);
/// The main measures, and any other that has clearly changed.
std::string report_as_text(const std::vector<Change>& changes);

/// One page that needs no other file. Each campaign has a label; two are compared.
std::string report_as_html(const std::vector<std::pair<std::string, Campaign>>& campaigns);

} // namespace ochre
