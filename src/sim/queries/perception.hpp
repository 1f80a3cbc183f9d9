/// What gives a creature away: sight by light, cover and motion; noise; and scent on the wind.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each is the share of an animal's range at which it makes this creature out.
struct Exposure {
    double sight = 0;
    double noise = 0;
};

/// The most `sight` of one who keeps still, and the most `noise` of one at work.
inline constexpr double seen_when_still = 0.35;

/// To an animal of the day, unless it `sees_in_dark`.
Exposure exposure_of(const World& world, EntityId creature, bool sees_in_dark = false);

/// Whether the animal sees, hears or smells the other; or would, from so many times `nearer`.
bool perceives(const World& world, EntityId animal, EntityId other, double nearer = 1);

/// From 0 to 1: how well people can see from a place, by the light and the fog.
double visibility_at(const World& world, Vec2 place);
/// Whether a person there sees the animal, by its height and the cover that it stands in.
bool makes_out(const World& world, Vec2 place, double visibility, EntityId animal);

} // namespace ochre
