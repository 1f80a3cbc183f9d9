/// What a weapon does to a body: harm by its energy, its edge, the place hit and the hide;
/// bleeding; and entangling.
#pragma once

#include "sim/world.hpp"

namespace ochre {

struct Wound {
    double energy_j = 0;
    Edge edge = Edge::blunt;
    Hit hit = Hit::flank;
    EntityId culprit;
};

/// Health taken for each joule that gets through the hide.
constexpr double harm_per_j(Edge edge) {
    return std::array{0.14, 0.36, 0.5, 1.25}.at(static_cast<std::size_t>(edge));
}

Hit place_hit(const World& world, EntityId victim, Vec3 point);

/// It counts double on an animal that was caught unaware. A person who blocks it takes a part.
void wound(World& world, EntityId victim, const Wound& wound);

/// Has a missile entangle a living animal, or stand in it, if it is of a sort that does.
bool make_fast(World& world, EntityId victim, const Lot& missile, EntityId thrower);
/// Whatever stands in the creature, or holds it, falls to the ground.
void shed_missiles(World& world, EntityId id);

/// The share of its usual speed that wounds and youth leave an animal.
double vigour_of(const World& world, EntityId animal);

/// The second-tier systems. Each second, what is entangled has a chance to break free.
void struggle(World& world);
void bleed(World& world);

} // namespace ochre
