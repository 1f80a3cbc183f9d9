/// The way past whatever stands close by: walls, fires, other people, and remembered dangers.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Where a walker should head next, in place of `aim`.
struct WayRound {
    Vec2 towards;
    /// Whether that is as near to the aim as they can come.
    bool arrives = false;
};

/// `aim` ends a leg on the way to `goal`. None if the straight way to it is clear. A person finds
/// the shortest way, through doorways and out of pens. An animal goes round what is small, and
/// otherwise runs along the wall that it meets.
/// With `by_trunk`, a trunk beside the walker is in the way too.
std::optional<WayRound> find_way_round(const World& world, EntityId walker, Vec2 from, Vec2 aim,
                                       Vec2 goal, bool by_trunk = false);

/// Whether a fire, or a wall that is higher than `above_m`, is in the way of a body of this radius.
bool is_barred(const World& world, Vec2 from, Vec2 to, double radius_m, double above_m = -1);

/// The nearest place to `aim` that the walker could stand in, among things and people.
Vec2 free_place_by(const World& world, EntityId walker, Vec2 aim);

} // namespace ochre
