/// A round of work: how long it takes a person, whether it succeeds, and what comes of it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The action's own time for a beginner who is well and has fair tools.
Turns round_length(const World& world, const Person& person, const Action& action);
double chance_of_success(const Content& content, const Person& person, const Action& action);

/// Ends a round that has passed its checks. Tools wear and skills grow whatever the result.
/// False if it is botched.
bool finish_round(World& world, EntityId person, const Action& action, const Target& target,
                  double touch);

} // namespace ochre
