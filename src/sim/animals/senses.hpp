/// How herds come to know of people, and what they make of them. A herd looks round on a whole
/// second, and then sleeps until the first moment at which anyone could have come into range. It
/// learns of a predator from the hunt itself.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The second-tier system.
void sense_surroundings(World& world);

void look_soon(World& world, EntityId herd);
/// Has every herd look round at once, because someone has appeared, jumped or changed hands.
void rouse_senses(World& world);
/// The same for those near someone who has left their work.
void rouse_senses(World& world, Vec2 place);

Nearest<EntityId> nearest_person(const World& world, Vec2 place);

/// What an alarmed herd still has to fear, if anything.
EntityId standing_threat(const World& world, EntityId id);

/// One of the herd, perhaps dead now, has been hurt by `culprit`.
void answer_attack(World& world, EntityId id, EntityId victim, EntityId culprit);

} // namespace ochre
