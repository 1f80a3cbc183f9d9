#pragma once

#include "sim/world.hpp"

namespace ochre {

/// A scenario, perhaps changed from the content's own, and a seed.
struct NewGame {
    Scenario scenario;
    std::uint64_t seed = 1;
};

/// The land and the clock, with nobody there yet.
State empty_state(const NewGame& game);

/// Adds the band, the scenario's props and the wildlife.
void populate(World& world, const NewGame& game);

/// A healthy adult who carries nothing, in the AI's hands.
EntityId add_person(World& world, SpeciesId species, Vec2 place, std::string name);

} // namespace ochre
