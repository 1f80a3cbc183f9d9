/// Letting the band live by itself, watched in time-lapse.
#pragma once

#include "ui/screens/screens.hpp"

namespace ochre {

std::unique_ptr<Screen> lapse_screen(Shell& shell, Turns span);

} // namespace ochre
