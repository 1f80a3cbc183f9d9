/// What the weather does to people and their fires.
#pragma once

#include "sim/world.hpp"

namespace ochre {

inline constexpr Turns between_exposures = 5 * one_minute;

/// People get wet or dry, and feel the air as warmer or colder than it is; that then drains or
/// restores their warmth minute by minute. Rain shortens the life of an open fire.
void feel_weather(World& world);

} // namespace ochre
