/// What a place in the world does to sound.
#pragma once

#include "audio/acoustics.hpp"

namespace ochre {

struct World;

/// From 0 in the open to 1 deep in a cave.
double enclosure_at(const World& world, Vec3 point);
bool is_under_water(const World& world, Vec3 point);
/// For an entity that has a body. It has no place if the ear is in that body's head.
Origin origin_of(const World& world, EntityId id, const Ear& ear);
/// The step that a person takes on whatever they stand or swim in.
Cue footfall_of(const World& world, EntityId id);

} // namespace ochre
