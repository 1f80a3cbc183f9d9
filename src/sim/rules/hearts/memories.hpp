/// What an experience leaves a person with: a memory, a want that is met, a name.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void undergo(World& world, EntityId person, const fact::Underwent& experience);
/// The experience gives only its particulars.
void leave_memory(World& world, EntityId person, MemoryId memory,
                  const fact::Underwent& experience);
/// Unless theirs ranks as high.
void give_byname(World& world, EntityId person, BynameId byname);

void shift_opinion(Person& person, double by);
void shift_spirits(Person& person, double by);

} // namespace ochre
