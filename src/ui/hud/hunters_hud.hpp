/// The hunt, as the player is shown it: the weapon in hand, how exposed they are and where their
/// scent goes; and their aim.
#pragma once

#include "render/camera.hpp"
#include "ui/hud/game.hpp"

namespace ochre {

void show_hunters_hud(const Page& page, const Toolkit& kit, const Game& game);
/// While a missile is raised: where it points, how widely it may stray, and the start of its arc.
void show_aim(const Page& page, const Toolkit& kit, const World& world, const Camera& camera);

/// Of the game that the band has lately had word of, the nearest to the player, with fresher news
/// counting as nearer. One that is in sight is where it is now.
std::optional<GameSeen> likeliest_game(const World& world);

} // namespace ochre
