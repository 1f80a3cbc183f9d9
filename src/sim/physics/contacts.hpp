/// Bodies that meet. People and the larger animals push each other aside, the lighter giving way
/// more. Each new leg is checked for whom it will meet, so nothing is done until then.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Call when a creature has been given a leg, or a place.
void foresee_contacts(World& world, EntityId creature);

/// Moves whoever stands where a structure now is, or where a fire now burns.
void make_way_for(World& world, EntityId structure);

/// The frame-tier system. It also finds who is standing in a fire.
void resolve_contacts(World& world);

} // namespace ochre
