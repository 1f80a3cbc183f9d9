/// What ails the player, their breath for running, and the task in hand.
#pragma once

#include "ui/page.hpp"
#include "ui/shell.hpp"

namespace ochre {

void show_body_hud(const Page& page, const Shell& shell, const Game& game);

} // namespace ochre
