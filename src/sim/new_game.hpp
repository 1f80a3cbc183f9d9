#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A scenario, perhaps changed from the content's own, and a seed.
struct NewGame {
    Scenario scenario;
    std::uint64_t seed = 1;
};

/// With the band, the scenario's props and the wildlife. For `kin`, see `Terrain`.
std::unique_ptr<World> new_world(const Content& content, const NewGame& game, const Terrain* kin);

/// A healthy adult who carries nothing, in the AI's hands.
EntityId add_person(World& world, SpeciesId species, Vec2 place, std::string name);

} // namespace ochre
