/// Which dilemma arises in a band, about whom, and what its answer brings.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// One that has come up today, or none. With a `move`, it is of those that arise before one.
std::optional<Choice> arising_dilemma(World& world, EntityId band, const Counsel* move = nullptr);
/// This one, if there are two whom it fits. A guest may be sent for.
std::optional<Choice> cast_dilemma(World& world, EntityId band, DilemmaId dilemma,
                                   const Counsel* move);
void settle_dilemma(World& world, EntityId band, const Choice& choice, const Counsel& option);

} // namespace ochre
