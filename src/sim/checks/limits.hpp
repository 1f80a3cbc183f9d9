/// Whether a value could be so, apart from the rest of the state. Each is safe on any value at all.
#pragma once

#include "sim/state/mod_memory.hpp"
#include "sim/state/physique.hpp"
#include "world/terrain.hpp"

namespace ochre {

bool are_turns(std::initializer_list<Turns> turns);

bool are_sound(const auto& things) {
    return std::ranges::all_of(things, [](const auto& thing) { return ochre::is_sound(thing); });
}
/// Whether each id names something, and none is there twice.
template <class Id>
bool are_distinct(std::vector<Id> ids) {
    std::ranges::sort(ids);
    return std::ranges::count(ids, Id{}) == 0 && std::ranges::adjacent_find(ids) == ids.end();
}
bool is_possible(const Physique& physique);
bool is_possible(const Drawing& drawing);

bool is_beast(const Beast& beast);
bool is_possible(const Store& store);
bool is_possible(const HerdOutline& herd, Turns now);
bool is_possible(const StructureOutline& kept, Turns now);

} // namespace ochre
