/// Thirst, hunger, fatigue, cold and age.
#pragma once

#include "sim/world.hpp"

namespace ochre {

constexpr Cause cause_of(Need need) {
    constexpr std::array causes{Cause::thirst, Cause::hunger, Cause::fatigue, Cause::cold};
    return causes.at(static_cast<std::size_t>(need));
}

/// Runs each minute. Needs drain, except one that an action is filling; an empty one takes
/// health, and health returns while none is critical.
void drain_needs(World& world);

/// Runs each year.
void age_people(World& world);

} // namespace ochre
