/// The hours round dusk: tales, music and dance at the fire, and talk.
#pragma once

#include "sim/state/world.hpp"

#include <functional>

namespace ochre {

/// True if it has set the person going.
bool pass_evening(World& world, EntityId id);
/// Starts one of those that suit. The more it cheers, the likelier it is.
bool take_up_pastime(World& world, EntityId id, Dice& dice,
                     const std::function<bool(const Action&)>& suits);

} // namespace ochre
