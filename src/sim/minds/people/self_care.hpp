/// The drives that keep a person safe, warm and rested. Each function that gives a bool is true if
/// it has set them going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool is_travelling(const World& world, EntityId id);

bool go_to_own_place(World& world, EntityId id);

/// Sends home one who has strayed, since one errand can lead to another, ever further off.
bool turn_back(World& world, EntityId id);

/// A swimmer who is tiring gives up whatever they were about.
bool make_for_bank(World& world, EntityId id, double below);

/// The badly hurt keep to the camp.
bool convalesce(World& world, EntityId id, double below);

/// Whoever is chilled goes to the fire, lighting it if need be, and stays until warm.
bool warm_up(World& world, EntityId id, double below);

bool spend_night(World& world, EntityId id);

/// Comes before eating the kill, or a hungry hunter would walk off without it.
bool recover_spear(World& world, EntityId id);
/// From wildfire to the water, and from a flood to dry ground.
bool escape(World& world, EntityId id);

/// After a blocked walk, tries some other direction, so the next try starts from elsewhere.
bool get_unstuck(World& world, EntityId id);

/// Takes them off the ground that a beast holds, slantwise, so that in time they get round it.
bool give_way(World& world, EntityId id);

/// By day, only if they are spent.
bool sleep_if_tired(World& world, EntityId id, double below);

} // namespace ochre
