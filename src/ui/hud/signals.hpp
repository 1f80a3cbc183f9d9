/// The signals that the player gives on a hunt. They share the keys of the orders in a fight.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

/// Shows nothing unless someone is out on a signal, or game is near and someone is within one.
void show_signals(const Page& page, const Toolkit& kit, const Game& game);
/// `seen` is what the player looks at, which is the quarry if it is an animal.
void give_signal(const Toolkit& kit, Game& game, Move key, EntityId seen);

} // namespace ochre
