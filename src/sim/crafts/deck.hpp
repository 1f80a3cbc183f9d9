/// Decks, as ground that moves. Riders keep their places in the world's own frame, so no other
/// system need know of them; a craft that moves takes them along.
#pragma once

#include "sim/world.hpp"

namespace ochre {

inline const Hull& hull_of(const World& world, EntityId craft) {
    return world.content[world.built[craft].structure].hull;
}

/// The craft that a body rides, or none.
inline EntityId craft_under(const World& world, EntityId id) {
    const Rider* rider = world.riders.find(id);
    return rider != nullptr ? rider->craft : EntityId{};
}

/// The craft with the highest deck that is under the point, or none.
EntityId deck_under(const World& world, Vec3 point);
/// The nearest place that is at least `margin_m` inside the edge of the deck.
Vec2 kept_on_deck(const World& world, EntityId craft, Vec2 place, double margin_m);
/// The place on the deck that is furthest from its riders.
Vec2 free_place_on(const World& world, EntityId craft);

/// With all that a person carries.
double mass_of(const World& world, EntityId id);
double load_of(const World& world, EntityId craft);

/// Makes the body a rider of this craft, or of none.
void ride(World& world, EntityId id, EntityId craft);
/// Call when the craft's body has been moved or turned.
void carry_riders(World& world, EntityId craft);
/// The deck is gone from under its riders, and they drop.
void spill_riders(World& world, EntityId craft);

} // namespace ochre
