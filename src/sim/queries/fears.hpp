/// What a band makes of the dangers that it remembers.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Whether it has met with such a beast, and so looks out for it.
bool is_wary_of(const Band& band, SpeciesId species);
/// Whether it has met with a beast of the water in the country round this place.
bool fears_water(const World& world, const Band& band, Vec2 place);
/// Whether the line between would wet the feet. The place itself may be at the water's edge.
bool is_over_water(const World& world, Vec2 from, Vec2 place);

/// On how many days of late people were mauled round a place. It is 0 if too few to leave it for.
int days_of_dread(const World& world, const Band& band, Vec2 place);

/// While a band keeps in, nobody goes further than this from the fire.
inline constexpr double close_in_m = 130;
/// Beyond this, one who is keeping in turns back, and a man-eater may pick them off.
inline constexpr double strayed_m = close_in_m + 20;
/// One that has resolved to does so from when the danger begins.
bool keeps_in(const World& world, const Band& band);
/// By fire, by flood, or over ice that the band keeps off.
bool is_in_peril(const World& world, const Band& band, Vec2 place);
/// Whether the place is flooded, and neither thirst nor a journey takes them through it.
bool keeps_out_of_flood(const World& world, EntityId person, Vec2 place);

/// Near where a beast was met, unless that is the camp. One of the water is feared only by the
/// water, but so is all that lies across the water from the camp.
bool is_feared(const World& world, const Band& band, Vec2 place);

} // namespace ochre
