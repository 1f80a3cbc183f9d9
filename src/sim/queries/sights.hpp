/// The landmarks that a band knows of.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Sight {
    LandmarkSite site;
    const Landmark* kind = nullptr;
    bool visited = false;
};

/// Those on its chart whose middles are so near, nearest first.
std::vector<Sight> sights_near(const World& world, const Band& band, Vec2 place, double within_m);
/// The nearest of them that nobody has been to.
std::optional<Sight> unvisited_sight(const World& world, const Band& band, Vec2 place,
                                     double within_m);
/// What the band calls it; or else what it is.
std::string name_of_sight(const Band& band, const Sight& sight);
/// How many kinds it has been to.
int kinds_visited(const World& world, const Band& band);

} // namespace ochre
