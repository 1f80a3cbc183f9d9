#pragma once

#include "content/content.hpp"
#include "core/paths.hpp"
#include "ui/opening.hpp"

#include <csignal>

namespace ochre {

/// Opens the window, and runs its screens until the player quits or `stop` is set; either way the
/// game is saved. `mod_problems`, if any, are shown first. Throws an `Error` if there is no
/// display, or if the opening names what can't be loaded.
void run_interface(const Content& content, const Paths& paths, const Opening& opening,
                   const std::string& mod_problems, const volatile std::sig_atomic_t& stop);

} // namespace ochre
