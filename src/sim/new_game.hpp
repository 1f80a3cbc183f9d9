#pragma once

#include "sim/rules/lives/natures.hpp"

namespace ochre {

/// A scenario, perhaps changed from the content's own, and a seed.
struct NewGame {
    Scenario scenario;
    std::uint64_t seed = 1;
    /// If there are none, as many as the scenario asks for are drawn from the seed.
    std::vector<Founder> founders;
};

/// With the band, the scenario's props and the wildlife. For `kin`, see `Terrain`.
std::unique_ptr<World> new_world(const Content& content, const NewGame& game, const Terrain* kin);

} // namespace ochre
