/// Letting the band live by itself, watched in time-lapse.
#pragma once

#include "ui/screens/screens.hpp"

namespace ochre {

std::unique_ptr<Screen> lapse_screen(Shell& shell, Turns span);
/// For one that a save holds. It waits until the player goes on.
std::unique_ptr<Screen> resumed_lapse_screen(Shell& shell, const TimeLapse& lapse);

} // namespace ochre
