/// Who has a body, and what takes it from its work.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Call when a person passes from the player's hands to the AI's, or back.
void hand_over(World& world, EntityId person);

/// Gives the body back, and raises `tasks_ended`. Whatever is left stays in the queue.
void pause_tasks(World& world, const Refusal& why = {});

/// Gives the player their body back. Does nothing if there is no journey.
void end_journey(World& world, const Refusal& why = {});

/// Stops the person's action. For the player's body it raises `interrupted`, busy or idle, and ends
/// any journey and pauses the queue, unless the player has chosen to ignore that cause.
void interrupt(World& world, EntityId person, const fact::Alarmed& alarm);
/// The same, but it can't be ignored.
void warn_of_death(World& world, EntityId person, const fact::Failing& failing);

void interrupt_hurt(World& world, EntityId victim, const event::Hurt& hurt);
void warn_of_raiders(World& world, EntityId first, const event::StrangersCame& came);

/// Ends any journey that they lead, and pauses their queue.
void take_back_control(World& world, EntityId person);

/// Stops the action of a creature that is a person; and of everyone in a band.
void drop_work(World& world, EntityId creature);
void rouse_band(World& world, EntityId band);

} // namespace ochre
