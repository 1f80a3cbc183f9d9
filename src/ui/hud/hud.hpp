#pragma once

#include "ui/shell.hpp"

namespace ochre {

/// Needs, clock, speed, compass and the progress of the player's action.
void show_hud(const Page& page, const Shell& shell, const Game& game, double speed_reached);

/// Faster, slower, normal speed and pause.
void answer_speed_controls(const InputTable& input, Pace& pace);

} // namespace ochre
