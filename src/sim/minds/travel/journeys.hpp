/// Journeys go through the whole simulation. The leader moves the band's camp along the way, a
/// little at a time, and everyone goes on drinking, foraging and sleeping round it as ever.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Those who are resting get up and follow.
void move_camp(World& world, EntityId band, Vec2 place);

/// Makes the journey one on foot. Refused for a goal in open water, or with no way to it by land.
Refusal plan_walk(World& world, EntityId leader, Vec2 from, Vec2 goal);

/// By water if the leader is aboard a boat that is launched, and otherwise on foot.
Refusal begin_journey(World& world, EntityId leader, Vec2 goal);

/// True if the journey has given this person something to do.
bool lead_journey(World& world, EntityId person);

} // namespace ochre
