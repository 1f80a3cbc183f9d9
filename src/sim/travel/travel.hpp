/// Journeys go through the whole simulation. The leader moves the band's camp along the way, a
/// little at a time, and everyone goes on drinking, foraging and sleeping round it as ever.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Refused for a goal in open water, or one with no way to it by land.
Refusal begin_journey(World& world, Vec2 goal);

/// Gives the player their body back. Does nothing if there is no journey.
void end_journey(World& world, const Refusal& why = {});

/// The leader's next move. True if there is a journey and this person leads it.
bool lead_journey(World& world, EntityId person);

/// Adds the land in sight of each person to the chart.
void chart_land(World& world);

} // namespace ochre
