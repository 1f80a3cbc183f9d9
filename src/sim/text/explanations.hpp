/// Refusals, and where things are found, in the string table's words.
#pragma once

#include "content/content.hpp"
#include "sim/state/refusal.hpp"

#include <string>

namespace ochre {

/// The refusal in the string table's words. Each names first what is found `here`.
std::string explain(const Content& content, const Refusal& refusal, BiomeId here = {});
/// The plants and deposits with the tag, those that are found `here` first.
std::vector<const Feature*> features_from(const Content& content, TagId tag, BiomeId here);
/// Where and when to look for a plant or a deposit.
std::string whereabouts(const Content& content, const Feature& feature, BiomeId here);

} // namespace ochre
