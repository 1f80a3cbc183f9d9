/// A plan as the player is shown it.
#pragma once

#include "sim/minds/planning/planner.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

/// Its steps with their times, or what is missing and where to look.
void show_plan(const Page& page, const Box& box, const Toolkit& kit, const World& world,
               const Plan& plan, Scroll& scroll);

} // namespace ochre
