/// The band's AI. It sees what a player could, and starts actions through the same checks.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The frame-tier system: each person who is due goes on with their action or decides anew.
void run_minds(World& world);

} // namespace ochre
