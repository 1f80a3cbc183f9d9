/// The compass, with marks for the camp, goals, danger and game.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

void show_compass(const Page& page, const Toolkit& kit, const Game& game);

} // namespace ochre
