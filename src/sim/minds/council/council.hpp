/// A played band's choices. When one arises it is put to the player; or, if no player is at the
/// controls and none has asked to hear of it, it is made at once by the band's leader.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each hour. A band meets in the morning, if it has anything to settle.
void hold_councils(World& world);
void answer_sign(World& world, const Event& event, const event::Foreboded& sign);
/// What was resolved on against it is over.
void stand_down(World& world, const Event& event, const event::Passed& end);

Refusal choose(World& world, EntityId band, std::uint32_t choice_id, int option);
/// The player asks where the band might go.
Refusal convene(World& world, EntityId band);
/// Whatever its chance, if it fits.
Refusal put_dilemma(World& world, EntityId band, DilemmaId dilemma);
Refusal resolve_on(World& world, EntityId band, Course course, bool on);
Refusal take_up(World& world, EntityId band, CraftId craft, bool on);

} // namespace ochre
