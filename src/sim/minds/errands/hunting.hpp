/// The band's AI under arms. It sneaks, throws and strikes by the same rules as the player.
/// Each function that gives a bool is true if it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The next point of an arc, so far out from the middle, that leads to one side of it.
Vec2 round_to(Vec2 middle, Vec2 from, Vec2 side, double out_m);

/// From a crouch. They think again once it has come down.
void throw_at(World& world, EntityId person, EntityId target, ItemId missile);

/// Sets out after the nearest game that the band knows of whose carcass would have this tag and
/// item; or goes to look for some.
bool begin_hunt(World& world, EntityId person, TagId carcass_tag, ItemId item);

/// The next step of a hunt that is under way: circle downwind, creep nearer, throw, or follow
/// the blood.
bool stalk(World& world, EntityId person);

/// Goes along with a hunter who is setting out from nearby, if they have few with them.
bool join_hunt(World& world, EntityId person);
bool hunt_animal(World& world, EntityId person, EntityId animal);

/// Empties a trap that has a catch, or sets another if the camp has few.
bool run_trap_line(World& world, EntityId person);
bool feed_companion(World& world, EntityId person);

} // namespace ochre
