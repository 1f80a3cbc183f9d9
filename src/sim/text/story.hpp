/// A band's chronicle in the string table's words, and as trees and charts.
#pragma once

#include "sim/queries/past.hpp"

namespace ochre {

/// Their years, their mate and their father.
std::string soul_text(const Content& content, const Chronicle& chronicle, SoulIndex index,
                      Turns now);

struct Descent {
    SoulIndex soul = no_soul;
    int depth = 0;
};

/// Everyone once, each followed by those whom she bore.
std::vector<Descent> family_tree(const Chronicle& chronicle);

/// One chart. Its points run from 0 to 1 in x, over the band's life, and in z, up to `most`.
struct Series {
    std::string_view key;
    double most = 0;
    std::vector<Vec2> points;
};

std::vector<Series> charts_of(const Chronicle& chronicle);
std::string series_text(const Content& content, const Series& series);

} // namespace ochre
