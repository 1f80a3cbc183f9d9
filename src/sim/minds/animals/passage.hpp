/// Herds that are bound somewhere, or are kept from it: on migration, driven into a pen, or fast in
/// a mire. Each is one of a herd's decisions, and is false if it doesn't apply.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A fierce beast that is held lashes out. When the time is up, what is left breaks out.
bool stays_held(World& world, EntityId id);
/// One that comes into the mouth of a pen, where people lie in wait, is run into it: the more of
/// it, the more of them there are.
bool is_driven(World& world, EntityId id);
bool keeps_course(World& world, EntityId id);

} // namespace ochre
