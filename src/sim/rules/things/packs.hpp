/// What a person carries and wears.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A garment is put on if it is better than what is worn there.
void give(const Content& content, Person& person, Lot lot);
/// The same, and raises `gained`.
void gain(World& world, EntityId person, const Lot& lot);

/// Puts one of a lot on, in place of whatever is worn there, or takes it off.
void set_worn(const Content& content, Person& person, std::size_t index, bool worn);
/// Uses up a share of the life of one of a lot that the person carries, at fair grade.
void wear_down(World& world, EntityId person, const Lot& lot, double share);

/// Half of their heaviest lot. False if they have nothing but what they wear.
bool let_go_of_heaviest(World& world, EntityId person);
/// Of what isn't worn. None if that weighs nothing.
const Lot* heaviest_load(const Content& content, const Lots& carried);

} // namespace ochre
