/// A played band marks a birth, a coming of age and a pairing at the fire, on the next evening in
/// camp; and a burial at the grave, at once.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void call_birth_rite(World& world, EntityId mother);
void call_age_rite(World& world, EntityId person);
void call_pairing_rite(World& world, EntityId person, const event::Paired& pairing);
void call_burial_rite(World& world, EntityId dead);
/// Runs each minute.
void hold_rites(World& world);

} // namespace ochre
