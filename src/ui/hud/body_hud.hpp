/// What ails the player, their breath for running, and the task in hand.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

void show_body_hud(const Page& page, const Toolkit& kit, const Game& game);

} // namespace ochre
