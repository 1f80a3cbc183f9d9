/// What people do for their hearts' sake: rites, grief, play, painting and the gathering. Each is
/// true if it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool attend_rite(World& world, EntityId id);
/// For a while each day, at the grave if that is near.
bool grieve(World& world, EntityId id);
/// A child copies someone who is at work, or else runs about and plays.
bool play(World& world, EntityId id);
/// At a gathering, in place of chores.
bool mingle(World& world, EntityId id);
/// One who wants an ornament makes it, if they can; and a painter in a cave paints.
bool follow_fancy(World& world, EntityId id);

/// Those who aren't about anything that presses put it down.
void call_to_rite(World& world, const Event& event, const event::RiteBegan& news);
/// Runs each minute: those of other bands stop work to watch a player who comes armed.
void watch_comers(World& world);

} // namespace ochre
