/// A band's story, a paragraph to a year.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct YearTold {
    int year = 0;
    std::string text;
};

/// Oldest first, up to the present one.
std::vector<YearTold> tell_years(const Content& content, const Chronicle& chronicle, Turns now);

} // namespace ochre
