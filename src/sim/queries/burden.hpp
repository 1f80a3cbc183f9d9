/// How a load is borne: on the back, on a travois or a sled, or dragged along the ground.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Burden {
    /// Multiplies the speed of a walk.
    double pace = 1;
    /// Whether any of it trails behind, so that they can't run, leap or climb.
    bool trails = false;
    /// How much more they could move. Below 0 they can't move at all.
    double spare_kg = 0;
    /// The travois or sled that is in use, if any.
    ItemId carrier;
    /// Whether they could take it all over deep water. What is on a carrier is floated across.
    bool floats = true;
};

/// What the animal that they lead or ride would take of their load.
double borne_kg(const World& world, EntityId person);
Burden burden_of(const World& world, EntityId person);
/// What their best travois or sled would take here.
double hauls_kg(const World& world, EntityId person);
/// How many more of the item they could move.
int room_in_pack(const World& world, EntityId person, ItemId item);
/// Multiplies how fast swimming tires them.
double toil_of_swimming(const World& world, const Person& person);

inline bool is_heavy(const World& world, ItemId item) {
    return world.content[item].mass_kg >= world.balance.body.heavy_kg;
}
/// The piles of a heavy item that lie near enough to a site to be built with, and how many they
/// hold.
std::vector<EntityId> piles_at(const World& world, Vec2 site, ItemId item);
int laid_at(const World& world, Vec2 site, ItemId item);

} // namespace ochre
