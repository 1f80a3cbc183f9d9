/// Herds: their making, their calm life, and flight.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A herd of `count`, spread about its home. A single animal stands right on it.
EntityId add_herd(World& world, SpeciesId species, Vec2 home, int count);
void add_member(World& world, EntityId herd, Vec2 place);
/// The herd goes with its last member.
void leave_herd(World& world, EntityId animal);
void remove_herd(World& world, EntityId herd);

inline Vec2 place_of_herd(const World& world, const Herd& herd) {
    return world.place_of(herd.members.front());
}

/// The member nearest to a place.
Nearest<EntityId> nearest_member(const World& world, const Herd& herd, Vec2 place);

/// Sets an animal going, on the given turn.
void send(World& world, EntityId animal, Vec2 goal, double speed_m_s, Turns when);

/// Counts running against the herd's stamina. False, and nothing counted, if it is winded.
bool spend_breath(World& world, Herd& herd, Turns running);

/// Changes the mood, and has the herd decide again at `until`.
void set_mood(World& world, EntityId herd, Mood mood, Turns until);

void flee(World& world, EntityId herd, Vec2 threat);

/// The frame-tier system: herds that are due decide, and animals lay their next legs.
void move_animals(World& world);

} // namespace ochre
