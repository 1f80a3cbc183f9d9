/// Keeping the band's story, and telling it in the string table's words.
#pragma once

#include "sim/world.hpp"

namespace ochre {

void record(World& world, Annal annal);
/// Of a kill by a member: it is recorded if the beast was great or fierce, and the first of its
/// kind in ten years.
void record_kill(World& world, EntityId hunter, const Species& species);

/// With the infants.
int count_members(const State& state);
std::vector<std::string> names_of_living(const Chronicle& chronicle);
/// Runs every ten days. Older tallies are thinned out, so that they never fill memory.
void take_tally(World& world);

std::string annal_text(const Content& content, const Chronicle& chronicle, const Annal& annal);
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
