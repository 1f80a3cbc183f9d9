/// Herds: their making, and the means by which their habits move them.
#pragma once

#include "sim/state/world.hpp"

#include <span>

namespace ochre {

/// A herd spread about a place. A single animal stands right on it.
EntityId add_herd(World& world, SpeciesId species, Vec2 place, std::span<const Beast> beasts);
/// The last `young` of them are a quarter grown.
EntityId add_herd(World& world, SpeciesId species, Vec2 place, int count, int young);
void add_member(World& world, EntityId herd, Vec2 place, Beast beast);
/// The herd goes with its last member.
void leave_herd(World& world, EntityId animal);
/// Makes the animal a herd of its own, and gives that.
EntityId part_from_herd(World& world, EntityId animal);
/// The animal leaves its herd for another of its kind.
void join_herd(World& world, EntityId animal, EntityId herd);
void remove_herd(World& world, EntityId herd);

void look_soon(World& world, EntityId herd);
/// Has every herd look round at once, because someone has appeared, jumped or changed hands.
void rouse_senses(World& world);
/// The same for those near someone who has left their work.
void rouse_senses(World& world, Vec2 place);
void rouse_near(World& world, EntityId person);
/// Herds count on everyone who is walking to go no faster.
void rouse_all(World& world, EntityId sprinter);

/// For a dead animal. A person's body stays where it fell.
void leave_carcass(World& world, EntityId dead);

} // namespace ochre
