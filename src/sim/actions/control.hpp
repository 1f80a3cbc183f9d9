/// Who has a body, and what takes it from its work.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Call when a person's mode has changed, or they have come into the world.
void hand_over(World& world, EntityId person);
/// For a person who has a controller.
void set_mode(World& world, EntityId person, Mode mode);
/// Moves the controller to one who has none. The first is left to their mind.
void move_controller(World& world, EntityId from, EntityId to);
/// From one who has died while left to their mind, to the next of their band.
void pass_control_on(World& world, EntityId dead);

/// Each gives the player their body back, and does nothing if there is no such thing under way.
/// Whatever is left stays in the queue.
void pause_tasks(World& world, EntityId person, const Refusal& why = {});
void end_journey(World& world, EntityId band, const Refusal& why = {});
/// Ends any journey that they lead, and pauses their queue.
void take_back_control(World& world, EntityId person);

/// Stops the person's action. For a player it raises `interrupted`, busy or idle, and takes back
/// control, unless they have chosen to ignore that cause.
void interrupt(World& world, EntityId person, const fact::Alarmed& alarm);
void interrupt_hurt(World& world, EntityId victim, const event::Hurt& hurt);
void warn_of_raiders(World& world, EntityId first, const event::StrangersCame& came);
/// As `interrupt`, but it can't be ignored.
void warn_of_death(World& world, EntityId person, const fact::Failing& failing);

/// Stops the action of a creature that is a person; and of everyone in a band.
void drop_work(World& world, EntityId creature);
void drop_all_work(World& world, EntityId band);

/// For when what the band wants done has changed.
void reconsider_chores(World& world, EntityId band);

} // namespace ochre
