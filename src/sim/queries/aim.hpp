/// Where a throw or a shot will go. A tap flies with the weapon's whole scatter. One that is held
/// steadies, but sways in a way that can be seen and waited out. Angles are in radians.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// The attack, while its missile is raised or drawn and has not left; or none.
const Attack* aiming(const World& world, EntityId person);

/// For a weapon of fair make.
double scatter_of(const World& world, EntityId person, const Attack& attack);
/// The way that they face, and their sway.
Vec3 line_of_throw(const World& world, EntityId person, const Attack& attack);
/// How much of the flight their skill lets them foresee.
Turns foresight_of(const World& world, EntityId person);

} // namespace ochre
