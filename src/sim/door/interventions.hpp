#pragma once

#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Outcome intervene(World& world, const Intervention& intervention);

} // namespace ochre
