/// The one way in which people move. The controls and a mind both give it an intent, so the same
/// gait has the same speed and cost for either.
#pragma once

#include "sim/physics/stride.hpp"

namespace ochre {

struct Intent {
    /// From where they stand.
    Vec2 way;
    Gait gait = Gait::walk;
    /// A mind means to go the whole way, and so picks a leg round what stands in it. The controls
    /// say only what to do on this turn.
    bool whole_way = true;
};

/// Lays a leg, which a sprinter keeps up only for as long as their stamina lasts.
Stride move_person(World& world, EntityId id, const Intent& intent);

/// Each is false, and does nothing, if it can't be done. A climb needs a way too steep to walk.
bool climb(World& world, EntityId id, Vec2 way);
bool dodge(World& world, EntityId id, Vec2 way);
bool jump(World& world, EntityId id);

void set_stamina(World& world, EntityId id, double stamina);

} // namespace ochre
