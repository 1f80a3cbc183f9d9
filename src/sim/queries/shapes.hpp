/// How big and how heavy creatures are.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Against an adult of its species, in each direction.
double size_of(const World& world, EntityId creature);
/// The cylinder that a creature fills.
Cylinder shape_of(const World& world, EntityId creature);

/// The height of an animal's back.
inline double back_m(const Species& species) {
    return 0.85 * species.height_m;
}
/// How far a mount lifts them.
double saddle_m(const World& world, EntityId person);
Vec3 eye_of(const World& world, EntityId person);

/// With all that a person carries.
double mass_of(const World& world, EntityId id);

/// When unhurt; less for the young.
double full_health(const World& world, EntityId creature);

/// The share of its usual speed that wounds and youth leave an animal.
double vigour_of(const World& world, EntityId animal);

} // namespace ochre
