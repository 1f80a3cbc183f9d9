/// The window, from opening to closing.
#pragma once

#include "content/content.hpp"
#include "core/paths.hpp"
#include "ui/opening.hpp"

namespace ochre {

/// Opens the window, and runs its screens until the player quits or the program is interrupted;
/// either way the game is saved. Throws an `Error` if there is no display, or if the opening names
/// what can't be loaded. A broken mod doesn't keep the menu from opening.
void run_interface(const Paths& paths, const std::vector<Path>& extra_mods, const Opening& opening);

} // namespace ochre
