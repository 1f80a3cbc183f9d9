/// An animal that is fed follows whoever fed it, and may then be kept in a pen, laden or ridden.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

Why check_feeding(const World& world, EntityId animal);
void feed_by_hand(World& world, EntityId person, EntityId animal);
/// With no master, it goes wild.
void set_master(World& world, EntityId animal, EntityId master, EntityId pen = {});
/// Of a tame animal's death, whatever it was of.
void tell_master(World& world, EntityId dead);

/// Each is for a tame animal of the person's own band.
Why check_leading(const World& world, EntityId person, EntityId animal);
Why check_penning(const World& world, EntityId person, EntityId animal);
void put_in_pen(World& world, EntityId person, EntityId animal);
Why check_mounting(const World& world, EntityId person, EntityId animal);
void mount(World& world, EntityId person, EntityId animal);

/// Does nothing to one who doesn't ride.
void dismount(World& world, EntityId rider);
/// For all but a walk or a meal.
void dismount_to_work(World& world, EntityId rider, const event::ActionStarted& start);

} // namespace ochre
