/// Who lives in a cave, and how people take it from them.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The species that the seed puts in the cave, or none. A home has none.
SpeciesId occupant_of(const World& world, const Cave& cave);

/// The cave in which the herd is at home, if any.
const Cave* den_of(const World& world, const Herd& herd);

/// A cave can be claimed from inside, once no animal is in it.
Why check_claim(const World& world, Vec2 place);
/// The band moves its camp to the cave that the person is in, and whatever lived there moves away.
void claim_cave(World& world, EntityId person);

} // namespace ochre
