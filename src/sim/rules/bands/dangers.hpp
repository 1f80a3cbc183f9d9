/// Where a band has met with death or an ambush. What one of it learns, all know.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// False if the band knew of it already.
bool note_danger(World& world, EntityId band, Vec2 place, SpeciesId species);
void note_ambush(World& world, EntityId victim, const event::Hurt& hurt);
void note_killer(World& world, EntityId dead, const event::Died& death);

/// Runs each day. A band is wary of the kind of beast for a year after it has ceased to fear the
/// place.
void forget_dangers(World& world);

} // namespace ochre
