/// The weapon in hand, how exposed the player is, and where their scent goes.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

void show_hunters_hud(const Page& page, const Toolkit& kit, const Game& game);

} // namespace ochre
