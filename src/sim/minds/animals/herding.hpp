/// The means by which a herd's habits move it, and the order in which they are asked.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Where and how an animal is sent.
struct Sending {
    Vec2 goal;
    double speed_m_s = 1;
    bool flies = false;
    double altitude_m = 0;
};

/// Sets an animal going, on the given turn.
void send(World& world, EntityId animal, const Sending& errand, Turns when);
/// Lays its first leg at once.
void send_now(World& world, EntityId animal, const Sending& errand);
/// Stops them all, but for any on the wing, which alight.
void hold_still(World& world, const Herd& herd);

/// Counts running against the herd's stamina. False, and nothing counted, if it is winded.
bool spend_breath(World& world, Herd& herd, Turns running);

/// Changes the mood, and has the herd decide again at `until`.
void set_mood(World& world, EntityId herd, Mood mood, Turns until);

/// The frame-tier system: herds that are due decide, and animals lay their next legs.
void move_animals(World& world);

} // namespace ochre
