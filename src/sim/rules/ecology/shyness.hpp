/// Big game learns where people live and hunt, keeps ever further off, and slowly forgets.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each day, for the camp of each band that is played.
void unsettle_game(World& world);
void scare_game(World& world, EntityId dead, const event::Died& death);

} // namespace ochre
