/// What a person carries and wears.
#pragma once

#include "sim/world.hpp"

namespace ochre {

inline int count_of(const Person& person, ItemId item) {
    return count_of(person.carried, item);
}
/// A garment is put on if it is better than what is worn there.
void give(const Content& content, Person& person, Lot lot);
/// The same, and raises `gained`.
void gain(World& world, EntityId person, const Lot& lot);

/// Each gives none if nothing carried will serve. A tool is the best made, then the most worn.
const Lot* tool_with(const Content& content, const Person& person, TagId tag);
const Lot* most_worn(const Content& content, const Person& person, TagId tag);
const Lot* worn_on(const Content& content, const Person& person, WornOn place);
/// Of what is safe and would not go to waste, that which spoils soonest.
ItemId best_food(const Content& content, const Person& person);

/// Puts one of a lot on, in place of whatever is worn there, or takes it off.
void set_worn(const Content& content, Person& person, std::size_t index, bool worn);
/// Uses up a share of the life of one of a lot that the person carries, at fair grade.
void wear_down(World& world, EntityId person, const Lot& lot, double share);

/// Worn things count for half.
double load_kg(const Content& content, const Person& person);
/// The most that they carry without slowing, with their three best containers.
double easy_load_kg(const Content& content, const Person& person);

} // namespace ochre
