/// Decks, as ground that moves. Riders keep their places in the world's own frame, so no other
/// system need know of them; a boat that moves takes them along.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Makes the body a rider of this boat, or of none.
void ride(World& world, EntityId id, EntityId boat);
/// Call when the boat's body has been moved or turned.
void carry_riders(World& world, EntityId boat);
/// The deck is gone from under its riders, and they drop.
void spill_riders(World& world, EntityId boat);
/// The same for one body, if it rides.
void drop_from_deck(World& world, EntityId id);

} // namespace ochre
