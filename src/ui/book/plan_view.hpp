/// A plan as the player is shown it.
#pragma once

#include "sim/planning/planner.hpp"
#include "ui/menu.hpp"
#include "ui/shell.hpp"

namespace ochre {

/// Its steps with their times, or what is missing and where to look.
void show_plan(const Page& page, const Box& box, const Shell& shell, const Plan& plan,
               Scroll& scroll);

} // namespace ochre
