/// Who is out to hurt whom.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The nearest member of a herd that is attacking people, within range of a place.
EntityId nearest_assailant(const World& world, Vec2 place, double range_m);

/// The nearest animal or stranger within range that is out to hurt the person's band, or none.
EntityId foe_of(const World& world, EntityId person, double range_m = 60);
/// Whether the person is in a cave with a foe between them and its mouth.
bool is_cornered(const World& world, EntityId person);

/// Whether either's band attacks the other's on sight.
bool are_enemies(const World& world, EntityId person, EntityId other);

} // namespace ochre
