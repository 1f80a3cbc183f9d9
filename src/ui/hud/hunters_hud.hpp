/// The weapon in hand, how exposed the player is, and where their scent goes.
#pragma once

#include "ui/page.hpp"
#include "ui/shell.hpp"

namespace ochre {

void show_hunters_hud(const Page& page, const Shell& shell, const Game& game);

} // namespace ochre
