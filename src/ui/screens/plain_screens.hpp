/// The screens that need only a toolkit, and perhaps a game.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

std::unique_ptr<Screen> help_screen(Toolkit& kit);
std::unique_ptr<Screen> credits_screen(Toolkit& kit);

std::unique_ptr<Screen> action_list_screen(Toolkit& kit, Game& game, const Sighting& sighting);
std::unique_ptr<Screen> map_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> talk_screen(Toolkit& kit, Game& game, EntityId stranger);
std::unique_ptr<Screen> trade_screen(Toolkit& kit, Game& game, EntityId stranger);
std::unique_ptr<Screen> dialog_screen(Toolkit& kit, Game& game, Id<Panel> panel);
std::unique_ptr<Screen> victory_screen(Toolkit& kit, Game& game);

} // namespace ochre
