/// The air and the light at a place, allowing for caves and fires.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A cave is dry and still, and far enough in it keeps the year's mean temperature.
Weather weather_at(const World& world, Vec3 point);

/// The share of full daylight that reaches a place.
double daylight_at(const World& world, Vec2 place);
/// The same with clouds, fires and torches, up to 1. A night outdoors is never quite dark.
double light_at(const World& world, Vec2 place);

/// How far the person's torch lights the ground; 0 if they have none burning.
inline double torchlight_m(const World& world, const Person& person) {
    return world.now < person.torch_until ? world.content[person.torch].light_m : 0;
}

} // namespace ochre
