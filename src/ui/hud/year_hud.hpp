/// What the year brings, as the player hears of it: happenings, grounds, crafts, goals and choices.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

/// Whether it is at a place that one could go to, or keep away from.
bool has_a_place(const World& world, const Occurrence& occurrence);
/// True if it was such news.
bool narrate_year(Messages& messages, const World& world, const Event& event);
/// Under the clock: what is befalling the band, and the pinned goal. Gives the height below.
double show_year_hud(const Page& page, const Toolkit& kit, const Game& game);

} // namespace ochre
