/// Who lives in a cave, and how people take it from them.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A cave can be claimed from inside, once no animal is in it.
Why check_claim(const World& world, EntityId person);
/// The band moves its camp to the cave that the person is in, and whatever lived there moves away.
void claim_cave(World& world, EntityId person);

} // namespace ochre
