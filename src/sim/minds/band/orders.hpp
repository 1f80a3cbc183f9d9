/// Players' orders to members of their band.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For a living member. It is refused if it could not be carried out.
Refusal give_order(World& world, EntityId person, Order order);

/// Each is true if it has set the person going. The first is for orders that keep them somewhere,
/// even by night; the second for those that are work.
bool keep_post(World& world, EntityId person);
bool work_to_order(World& world, EntityId person);

} // namespace ochre
