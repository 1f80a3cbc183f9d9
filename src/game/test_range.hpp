/// The test range, made ready for trying one entry.
#pragma once

#include "sim/simulation.hpp"

namespace ochre {

/// The range, with the land that the entry needs; for a scenario, that itself.
NewGame range_for(const Content& content, const EntryName& subject);
/// Puts the entry before the player, with whatever it takes to use it; and the player at `place`.
void set_out(Simulation& simulation, const EntryName& subject, std::optional<Vec2> place);

} // namespace ochre
