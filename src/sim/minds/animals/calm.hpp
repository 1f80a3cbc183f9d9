/// A herd's day when nothing is after it and it is after nothing: feeding, drinking, resting,
/// keeping its den, wintering.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void live_calmly(World& world, EntityId id);
/// For a herd that someone has come near to. Unwatched, it paid no heed to trunks and boulders.
void come_into_view(World& world, EntityId id);

/// By its rhythm, whether it would rather be resting now.
bool is_drowsy(const World& world, const Herd& herd);
bool is_hibernating_time(const World& world, const Herd& herd);

} // namespace ochre
