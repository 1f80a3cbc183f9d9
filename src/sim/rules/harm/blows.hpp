/// What a blow does besides wound: it may be met by a guard or a spear, and it staggers.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Whether it is a person who is blocking, and faces the striker.
bool is_guarding(const World& world, EntityId victim, EntityId striker);
/// Whether what they have in hand is long and sharp enough to set against a rush.
bool can_brace(const World& world, EntityId person);
/// Whether the striker is a beast that comes with a charge or a spring onto such a guard.
bool is_braced_against(const World& world, EntityId victim, EntityId striker);

/// A heavy blow spoils the victim's own, and one from a far heavier striker floors a person who
/// isn't `guarded`. Game is not held up by it.
void stagger(World& world, EntityId victim, EntityId striker, double health_lost, bool guarded);

} // namespace ochre
