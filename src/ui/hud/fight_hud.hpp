/// Who is waiting for an order in a fight, and the keys that give one.
#pragma once

#include "sim/state/world.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

void show_fight_hud(const Page& page, const Toolkit& kit, const World& world);

/// The move whose key has just been pressed, if any.
std::optional<Move> move_asked_for(const InputTable& input);
Input input_for(Move move);

} // namespace ochre
