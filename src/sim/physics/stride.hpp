/// How a creature picks its way, one straight leg at a time.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

enum class Stride : std::uint8_t { last, partway, blocked };

/// Starts one leg towards the goal, round trunks, crags, walls and fires, through caves, over a
/// deck, and short of ground that can't be walked. The leg ends at the body's `until`; when
/// blocked, the body just stands.
Stride stride(World& world, EntityId creature, Vec2 goal, double speed_m_s);

/// For one who runs blindly and has been blocked by steep ground: a leg to its very edge, or from
/// there a leap. Blocked still if the ground rises, or a wall or a crag is in the way.
Stride stride_blindly(World& world, EntityId creature, Vec2 goal, double speed_m_s);

inline constexpr double climbs_m_s = 0.35;

/// One leg on hands and feet, over ground that is too steep to walk. False if it can't be laid.
bool scramble_to(World& world, EntityId person, Vec2 goal);

/// One slow leg through the widest gap, or over a wall if there is none, for one who is wedged
/// among trunks and walls. False if they stand in the clear.
bool squeeze_out(World& world, EntityId person);
/// The same at a run, and far enough to be clear of a ring of huts. False if it is not hemmed in.
bool barge_out(World& world, EntityId animal);

/// A leg of flight, over whatever is below, that ends `altitude_m` above the goal; at 0 it alights.
Stride stride_on_wing(World& world, EntityId creature, Vec2 goal, double speed_m_s,
                      double altitude_m);

/// A leg of swimming. Blocked where the water ends.
Stride stride_in_water(World& world, EntityId creature, Vec2 goal, double speed_m_s);

} // namespace ochre
