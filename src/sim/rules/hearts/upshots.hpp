/// What comes of the answer to a dilemma.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Whether those whom it is about are still there to be ruled on.
bool can_settle(const World& world, EntityId band, const Choice& choice);
/// Does all but hand over the lead. Raises `settled`.
void bring_about(World& world, EntityId band, const Choice& choice, const Upshot& upshot);

} // namespace ochre
