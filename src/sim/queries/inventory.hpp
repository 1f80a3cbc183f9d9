/// What a person carries and wears, and what others hold.
#pragma once

#include "sim/state/world.hpp"

#include <span>

namespace ochre {

inline int count_of(const Person& person, ItemId item) {
    return count_of(person.carried, item);
}

/// Each gives none if nothing carried will serve. A tool is the best made, then the most worn.
const Lot* tool_with(const Content& content, const Person& person, TagId tag);
const Lot* most_worn(const Content& content, const Person& person, TagId tag);
const Lot* worn_on(const Content& content, const Person& person, WornOn place);

/// As against materials: it is worn, wears out, holds things, or is a weapon or what one that they
/// carry shoots.
bool is_gear(const Content& content, const Person& person, const Lot& lot);

/// Worn things count for half.
double load_kg(const Content& content, const Person& person);
/// The most that they carry without slowing, with their three best containers.
double easy_load_kg(const Content& content, const Person& person);

/// Empty for what is no holder.
std::span<const Lot> lots_in(const World& world, EntityId holder);

/// Of two garments for one place, the one that is worth more is worn.
double worth_to_wear(const Content& content, const Lot& lot);

} // namespace ochre
