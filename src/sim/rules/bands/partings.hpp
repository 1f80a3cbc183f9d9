/// Leaving a played band for good.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// They go to a band that nobody plays, or with none out of the story. A child who would have no
/// parent left goes too. Raises `left` for each.
void depart(World& world, EntityId person, EntityId band);
/// The same with no news of it, for one who was only a guest.
void send_home(World& world, EntityId person, EntityId band);

} // namespace ochre
