/// What people feel, and what they are to each other.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline const Soul& soul_of(const World& world, const Person& person) {
    return world.bands[person.band].chronicle.souls.at(person.life.soul);
}

/// The weightiest memory that stirs it now, or none; and of those, one that is of `whom`.
const Recollection* stirred(const World& world, const Person& person, Emotion emotion);
bool feels_towards(const World& world, const Person& person, Emotion emotion, EntityId whom);
/// What their fresh memories add to their spirits.
double mood_from_memories(const World& world, const Person& person);

/// What the second is to the first, within one chronicle.
Tie tie_between(const Chronicle& chronicle, SoulIndex one, SoulIndex other);
bool are_rivals(const World& world, EntityId one, EntityId other);
bool is_mutinous(const World& world, const Person& person);
bool wishes_for(const World& world, const Person& person, Experience what);
bool is_adorned(const Content& content, const Person& person);

/// Of a lot that the band holds; none if it is no heirloom of theirs.
const Heirloom* heirloom_of(const Band& band, const Lot& lot);
const Heirloom* heirloom_carried(const World& world, const Person& person);

} // namespace ochre
