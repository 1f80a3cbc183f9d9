/// Going on with a world under other mods than it was saved with.
#pragma once

#include "core/log.hpp"

namespace ochre {

struct Content;
struct State;
struct World;

/// Drops what an updated or missing mod has made senseless, such as work on a target that the
/// action no longer takes. It is safe on any state, and changes none that was saved with this
/// content.
void fit_to_content(const Content& content, State& state);

/// Takes the animals and structures of missing mods out of the world, and brings back, as they
/// were, those whose mods have returned. Items need no such care: their stand-ins lie idle wherever
/// they are.
void settle_aside(World& world);

} // namespace ochre
