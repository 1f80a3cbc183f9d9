/// The record of a band's fight, from its first blow to its last.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void set_fight_orders(Band& band, bool on);

void note_hurt(World& world, EntityId victim, const event::Hurt& hurt);
void note_kill(World& world, EntityId victim, const event::Died& death);
/// Runs each minute, and ends a fight once no member has a foe near.
void watch_fights(World& world);

/// Does nothing if one is on.
void begin_fight(World& world, EntityId band);

} // namespace ochre
