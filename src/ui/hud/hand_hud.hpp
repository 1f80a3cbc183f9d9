/// Work by hand: the swing, its mark, and the stone or the ember as it comes on.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

/// Shows nothing unless a stroke is awaited.
void show_handwork(const Page& page, const Toolkit& kit, const Game& game);

} // namespace ochre
