/// Looking things up in a band's chronicle.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A name covers the land this far round it.
inline constexpr double place_covers_m = 2500;

/// What the band calls the place; empty if it has no name for it.
std::string place_name(const Chronicle& chronicle, Vec2 place);
/// On how many days since then a beast has mauled someone there.
int days_mauled(const Chronicle& chronicle, Vec2 place, double within_m, Turns since);
/// From 0 to 100: how much there is to tell.
double weight_of(const Annal& annal);
/// The weightiest annal that is on no wall yet, and that a picture can tell.
std::optional<std::int32_t> next_to_paint(const Chronicle& chronicle);
const Painting* painting_near(const Chronicle& chronicle, Vec2 place, double within_m);

/// One or two sentences. It says where, unless that is `known_place`.
std::string annal_text(const Content& content, const Chronicle& chronicle, const Annal& annal,
                       std::string_view known_place = {});

} // namespace ochre
