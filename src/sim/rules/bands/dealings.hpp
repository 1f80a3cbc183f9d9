/// Talk and trade between bands, and what each makes of the other.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Within which a member can talk to one of them.
inline constexpr double talks_within_m = 8;

/// Gives the band the goods that it has made since it last moved.
void restock(World& world, EntityId id, Dice& dice);
/// The band comes to know of the other.
void meet(World& world, EntityId band, EntityId other);
/// A day's fading of grudges and debts, and the lapse of a request.
void fade_relations(const World& world, Band& band);
/// A band attacks whoever has hurt one of its own.
void take_offence(World& world, EntityId victim, const event::Hurt& hurt);

/// What one more of the item is worth to the band, in hours of work. It follows their needs, and
/// falls with each that they have.
double worth_to(const World& world, const Band& band, EntityId partner, ItemId item, int held);

/// What the band thinks it gains, against what it wants for its goods; at 1 it agrees.
double fairness(const World& world, const Band& band, EntityId member, const Bargain& bargain);
/// Whatever is given beyond the price counts as a gift.
Refusal trade(World& world, EntityId member, EntityId stranger, const Bargain& bargain);

/// Whether the reply can be made at all; they may still say no.
Refusal can_say(const World& world, EntityId member, EntityId stranger, ReplyId reply);
/// Raises `answered`.
Refusal say(World& world, EntityId member, EntityId stranger, ReplyId reply);

} // namespace ochre
