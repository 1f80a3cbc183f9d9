/// How a walker keeps to the path-finder's way.
#pragma once

#include "sim/physics/stride.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// For a far walk, its stages, or just the goal if the line is plain. A near one starts empty.
Way plan_way(World& world, EntityId person, Vec2 goal);

/// A leg is blocked by what the path-finder doesn't know of, such as a pen. It is put off by a
/// walker who is too tired for the swim that it needs.
enum class Leg : std::uint8_t { laid, no_way, blocked, put_off };

/// Lays a leg towards the next corner. A stretch is searched as it is come to, and again if the
/// walker has strayed from it and is blocked.
Leg lay_next_leg(World& world, EntityId person, Way& way, Vec2 goal, Gait gait);

/// One leg towards a goal that is on the move, such as a quarry or a foe. It never leads into water
/// too deep to wade, from which a tired swimmer would only turn back.
Stride head_for(World& world, EntityId person, Vec2 goal, Gait gait);

} // namespace ochre
