/// Flesh that is there for the taking: a pack's own kill, another's, and what people leave about.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The herd settles round a carcass for a meal.
void feed_on(World& world, EntityId id, EntityId carcass);

/// A herd's decisions. False unless it is still on its way to food; or has set off for some.
bool keeps_eating(World& world, EntityId id);
bool seeks_carrion(World& world, EntityId id);

/// Whether it is so set on its food that it pays this person no heed.
bool is_heedless_of(const World& world, const Herd& herd, EntityId person);

} // namespace ochre
