/// Carcasses: what is on them, which follows from the animal's mass, and how it is taken.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// For an animal that has just died. It rots later in the cold.
void make_carcass(World& world, EntityId id, double size);
/// Of an adult that was never an individual, such as one from a trap.
EntityId add_carcass(World& world, SpeciesId species, Vec2 place);

/// All that is on an animal of this size.
std::vector<Stack> yields_of(const Content& content, const Species& species, double size);

int left_on(const Carcass& carcass, ItemId item);
double flesh_kg(const Content& content, const Carcass& carcass);

/// Each takes up to so much and gives what it got. The carcass goes with the last of it.
Stack cut_from(World& world, EntityId carcass, Stack wanted);
double gnaw(World& world, EntityId carcass, double wanted_kg);

} // namespace ochre
