/// Who sleeps where at a camp, and what shelter it still lacks.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A sleeper lies across the way that they face.
struct OwnPlace {
    Vec2 place;
    Vec2 faces;
};

/// At night and in foul weather, a berth under a roof, or else a bed or the lee of a wall.
/// Otherwise, and for one who is cold, a place in the ring round the fire.
OwnPlace own_place(World& world, EntityId person);

/// Whether the camp should have another of a kind, when it has so many already.
bool wants_another(const World& world, EntityId person, const Structure& kind, int standing);

/// Whether it is early in the night, and they are warm and fresh enough to stay at the fire.
bool sits_up(const World& world, EntityId person);

} // namespace ochre
