/// The window, from opening to closing.
#pragma once

#include "content/content.hpp"
#include "core/paths.hpp"
#include "ui/opening.hpp"

#include <csignal>

namespace ochre {

/// Opens the window, and runs its screens until the player quits or `stop` is set; either way the
/// game is saved. Throws an `Error` if there is no display, or if the opening names what can't be
/// loaded. A broken mod doesn't keep the menu from opening.
void run_interface(const Paths& paths, const std::vector<Path>& extra_mods, const Opening& opening,
                   const volatile std::sig_atomic_t& stop);

} // namespace ochre
