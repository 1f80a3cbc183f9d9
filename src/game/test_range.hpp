/// The test range, made ready for trying one entry.
#pragma once

#include "sim/simulation.hpp"

namespace ochre {

/// The same, but that a dilemma which is being tried fits anyone.
std::shared_ptr<const Content> content_for(std::shared_ptr<const Content> content,
                                           const EntryName& subject);

/// The range, with the land that the entry needs; or the valley, if it needs a band; or a scenario
/// itself.
NewGame range_for(const Content& content, const EntryName& subject);
/// Puts the entry before the player, with whatever it takes to use it; and the player at `place`.
/// A happening or a choice may be refused, if the land or the band lacks what it needs.
Refusal set_out(Simulation& simulation, const EntryName& subject, std::optional<Vec2> place);

} // namespace ochre
