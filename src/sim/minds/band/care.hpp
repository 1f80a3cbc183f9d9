/// How the band's AI looks after others, and spends its evenings. Each function is true if it has
/// set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Tends the hurt, buries the dead, and makes clothes for the children.
bool care_for_others(World& world, EntityId person);
/// A child takes the clothes that have been made for it, or that others can do without.
bool dress_child(World& world, EntityId person);
/// Courts, teaches or talks with someone who is by the fire.
bool keep_company(World& world, EntityId person);

/// Stops the bleeding of someone nearby.
bool give_first_aid(World& world, EntityId person);

/// Runs each minute. Whoever is nearest to a member who bleeds drops their work.
void call_for_help(World& world);

} // namespace ochre
