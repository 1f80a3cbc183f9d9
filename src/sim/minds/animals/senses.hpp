/// How herds come to know of people, and what they make of them. A herd looks round on a whole
/// second, and then sleeps until the first moment at which anyone could have come into range. It
/// learns of a predator from the hunt itself.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The second-tier system.
void sense_surroundings(World& world);

/// What an alarmed herd still has to fear, if anything.
EntityId standing_threat(const World& world, EntityId id);

void answer_attack(World& world, EntityId id, const fact::Attacked& attack);

} // namespace ochre
