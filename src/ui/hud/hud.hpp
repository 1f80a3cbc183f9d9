#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

/// Needs, clock, speed and the progress of the player's action.
void show_hud(const Page& page, const Toolkit& kit, const Game& game, Vec3 eye,
              double speed_reached);

/// Faster, slower, normal speed and pause.
void answer_speed_controls(const InputTable& input, Pace& pace);

} // namespace ochre
