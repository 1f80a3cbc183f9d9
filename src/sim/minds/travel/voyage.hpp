/// Journeys by water. The leader rows while the rest ride; all drink and eat aboard, and they put
/// in to camp for the night, or for food or warmth. From the water nearest the goal they go on
/// foot. Each function that gives a bool is true if it has set the person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Makes the journey one on this boat, if it can be rowed there with the whole band.
Refusal plan_voyage(World& world, EntityId leader, EntityId boat, Vec2 goal);

/// For one who is free to go on after a time ashore.
bool embark(World& world, EntityId person);

/// For one who is on a boat that is under way: the next stretch of rowing, or a rest.
/// It also keeps anyone from walking off a boat that is far from the bank.
bool stay_aboard(World& world, EntityId person);

/// One who has nothing better to do joins a player on a boat that is moored nearby.
bool follow_aboard(World& world, EntityId person);

} // namespace ochre
