/// The band's story as one HTML page, which needs no other file.
#pragma once

#include "content/content.hpp"
#include "sim/state/state.hpp"

namespace ochre {

/// Every name stands in it as plain text.
std::string chronicle_page(const Content& content, const State& state, std::string_view title);

} // namespace ochre
