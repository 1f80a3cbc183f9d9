/// How happenings arise, run their course and pass. One can arise only where the weather and the
/// land are right for it. Pacing then leans on its chance: none comes hard on the last, and a long
/// quiet makes all likelier.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each hour, and rolls at ten in the morning for each played band that is in camp.
void roll_for_happenings(World& world);
/// Runs each minute.
void run_happenings(World& world);

/// Whatever the weather. False if the land has nothing for it, or one is under way already.
bool befall(World& world, EntityId band, HappeningId happening);

/// A beast that has killed one of a band gets a name, and a taste for people.
void note_man_eater(World& world, EntityId dead, const event::Died& death);

} // namespace ochre
