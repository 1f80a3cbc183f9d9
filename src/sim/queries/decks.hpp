/// Boats' decks, as ground.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline const Hull& hull_of(const World& world, EntityId boat) {
    return world.content[world.built[boat].structure].hull;
}

/// The boat that a body rides, or none.
inline EntityId boat_under(const World& world, EntityId id) {
    const Rider* rider = world.riders.find(id);
    return rider != nullptr ? rider->boat : EntityId{};
}

/// The boat with the highest deck that is under the point, or none.
EntityId deck_under(const World& world, Vec3 point);
/// The nearest place that is at least `margin_m` inside the edge of the deck.
Vec2 kept_on_deck(const World& world, EntityId boat, Vec2 place, double margin_m);
/// The place on the deck that is furthest from its riders.
Vec2 free_place_on(const World& world, EntityId boat);

double load_of(const World& world, EntityId boat);

/// In water, frozen or not, and so not beached.
bool is_launched(const World& world, EntityId boat);

/// Nobody climbs aboard what they would swamp. Boarding puts the person in a free place.
Why check_boarding(const World& world, EntityId person, EntityId boat);

} // namespace ochre
