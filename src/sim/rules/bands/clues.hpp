/// How a player comes on game: by sight, by its call, by the birds that it puts up, and by casting
/// about for its tracks. Each goes on the band's chart, and raises `game_found`.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each minute, for each steered person who isn't at work.
void notice_clues(World& world);
/// Finds the likeliest trail of game round about, or raises `no_sign`.
void cast_about(World& world, EntityId person);

} // namespace ochre
