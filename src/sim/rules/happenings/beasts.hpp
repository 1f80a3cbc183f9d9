/// The happenings that are about animals. Each takes them from those that really live round about,
/// and can't arise where there are none.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each is false if the land has nothing for it.
bool rouse_man_eater(World& world, Occurrence& occurrence, Dice& dice);
bool mire_beast(World& world, Occurrence& occurrence, Dice& dice);
bool strand_carcasses(World& world, Occurrence& occurrence, Dice& dice);
/// Of the ground that the band is counting on.
bool fail_migration(World& world, Occurrence& occurrence, Dice& dice);

/// For each minute. It leaves its pack, and the happening is over once it is dead or left behind.
void follow_man_eater(World& world, Occurrence& occurrence);
/// At the end a man-eater goes back to the wild, and a mired beast dies.
void release_beast(World& world, const Occurrence& occurrence);

std::string name_beast(const Happening& happening, Dice& dice);

} // namespace ochre
