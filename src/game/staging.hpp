#pragma once

#include "game/start_choices.hpp"
#include "sim/simulation.hpp"

namespace ochre {

/// Throws an `Error` if the content has no such scenario.
NewGame new_game_of(const Content& content, std::string_view scenario, std::uint64_t seed);

/// The world at the moment that a scene shows, with all but any actor on autopilot.
Simulation stage(const Content& content, const Scene& scene);

/// Gives the player's body to the band's AI or to the player. It changes nothing if they have it.
void set_autopilot(Simulation& simulation, bool on);

} // namespace ochre
