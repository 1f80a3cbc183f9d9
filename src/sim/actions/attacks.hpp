/// Blows and throws. Both keep the timing in `creature.hpp`, for people and animals alike.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The blow that the creature would strike now: its weapon's, or its own.
const Blow& blow_of(const World& world, EntityId id);

/// Whether `target` is near enough for such a blow, wherever the striker faces.
bool is_in_reach(const World& world, EntityId striker, EntityId target, const Blow& blow);
/// Alive, in reach and in front.
bool is_before(const World& world, EntityId striker, EntityId id, const Blow& blow);

/// Each does nothing unless the creature is free to attack. A throw also needs a missile.
void start_strike(World& world, EntityId id, EntityId target = {});
void start_throw(World& world, EntityId person);
/// A missile that has not yet left stays in hand.
void lower_weapon(World& world, EntityId person);

/// The direction in which a person must throw or shoot to hit the middle of `target`.
Vec3 aim_at(const World& world, EntityId person, EntityId target, const Item& weapon);

void resolve_attacks(World& world);

/// Whether one of their own band stands where a throw at the target might hit them.
bool is_friend_in_way(const World& world, EntityId person, EntityId target);

} // namespace ochre
