/// What keeps the weather off a place: a roof over it, or a wall to windward.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Shelter {
    /// The shares of the rain and of the wind that are kept off.
    double dry = 0;
    double still = 0;
    double warms_k = 0;
};

Shelter shelter_at(const World& world, Vec2 place, Vec2 wind_m_s);

/// The structure in whose roofed room the place is, or none.
EntityId roof_over(const World& world, Vec2 place);
/// How high a head can be held there. It dips smoothly towards a low doorway.
double headroom_m(const World& world, Vec2 place);
/// Whether the room that the person is in has all the sleepers that it holds.
bool is_room_full(const World& world, EntityId person);

} // namespace ochre
