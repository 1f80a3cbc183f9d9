/// Moving things between holders: people, stores, and piles on the ground.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// From a person to the edge of a holder.
inline constexpr double hands_over_m = 3.5;

/// The other holders within so many metres of a person, nearest first.
std::vector<EntityId> holders_near(const World& world, EntityId person, double range_m);

/// Moves up to `count` of the lot at `index`, and no more than there is room for. One end is the
/// person, who must be within reach of the other. With no `to`, it is put on the ground.
Refusal transfer(World& world, EntityId person, EntityId from, std::size_t index, int count,
                 EntityId to);
/// Takes from any holder, with no checks.
Lot remove_from(World& world, EntityId holder, std::size_t index, int count);

/// Puts it on a like pile nearby, or starts one.
void pile_up(World& world, const Lot& lot, Vec3 point);
/// The same, at the person's feet.
void put_down(World& world, EntityId person, const Lot& lot);

/// Leaves what is in a structure on the ground, and what had gone into its unfinished batches.
void spill_store(World& world, EntityId structure);

/// Tosses it a little way ahead. Gives the last of the piles that it makes.
EntityId drop_from_pack(World& world, EntityId person, Stack stack);

} // namespace ochre
