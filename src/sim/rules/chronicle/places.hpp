/// The names that a band gives to where it has lived, and to where something befell it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Each does nothing where the band has a name already. The first goes by what is found there.
void name_camp(World& world, EntityId band);
/// For the one who died there, or the beast that was killed.
void name_place(World& world, EntityId band, Vec2 place, Locale locale, const std::string& name);

/// Adds the new camp to the band's track, and names it.
void note_camp(World& world, EntityId leader, const event::CampMoved& move);

} // namespace ochre
