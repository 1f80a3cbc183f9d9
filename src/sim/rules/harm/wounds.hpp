/// What a weapon does to a body: harm by its energy, its edge, the place hit and the hide;
/// bleeding; and entangling.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Wound {
    double energy_j = 0;
    Edge edge = Edge::blunt;
    Hit hit = Hit::flank;
    EntityId culprit;
};

Hit place_hit(const World& world, EntityId victim, Vec3 point);

/// It counts double on an animal that was caught unaware. A person who blocks it takes a part.
void wound(World& world, EntityId victim, const Wound& wound);

/// Has a missile entangle a living animal, or stand in it, if it is of a sort that does.
bool make_fast(World& world, EntityId victim, const Lot& missile, EntityId thrower);
/// Whatever stands in the creature, or holds it, falls to the ground.
void shed_missiles(World& world, EntityId id);

/// The second-tier systems. Each second, what is entangled has a chance to break free.
void struggle(World& world);
void bleed(World& world);

} // namespace ochre
