/// What another band asks for out of its own troubles: a hunter found, hands at a drive, the way to
/// better land, or a word with an enemy.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Sets the plea of their relation, if they have such a trouble. It charts where it leads.
void make_plea(World& world, EntityId band, EntityId member);
/// The band that has asked the member's to make its peace with this one, or none.
EntityId peace_asked_by(const World& world, EntityId band, EntityId member);
/// They think the better of the member's band, and remember it. Raises `plea_met`.
void meet_plea(World& world, EntityId band, EntityId member);

/// Runs each minute: hunters are found, scouts are brought where they asked, and pleas lapse.
void follow_pleas(World& world);
void count_drive_kill(World& world, EntityId victim, const event::Died& death);

} // namespace ochre
