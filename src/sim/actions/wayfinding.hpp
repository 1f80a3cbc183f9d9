/// How a walker keeps to a way that isn't straight.
#pragma once

#include "sim/physics/stride.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// The points by which to set out on a far walk that high ground stands in the way of. Any other
/// walk has none, and goes straight until something blocks it.
std::vector<Vec2> plan_way(World& world, EntityId person, Vec2 goal);

/// A leg is put off by a walker who is too tired for the swim that it needs.
enum class Leg : std::uint8_t { laid, blocked, put_off };

/// Lays a leg to the next point of the way, or to the goal when none is left. Points are added to
/// the way to get round what blocks it.
Leg lay_next_leg(World& world, EntityId person, std::vector<Vec2>& way, Vec2 goal, Gait gait);

/// One leg towards a goal that is on the move, such as a quarry or a foe. It never leads into water
/// too deep to wade, from which a tired swimmer would only turn back.
Stride head_for(World& world, EntityId person, Vec2 goal, Gait gait);

} // namespace ochre
