#pragma once

#include "input/input_table.hpp"

#include <memory>

namespace ochre {

/// Proof that there is a display with OpenGL: without one, SFML would abort. Keep it for as long
/// as SFML is in use, since a bare X server restarts when its last client leaves.
class DisplayLink {
public:
    /// Throws an `Error` that points to the headless commands.
    DisplayLink();

    /// Asks the window manager. False if there is none.
    bool set_full_screen(unsigned long window, bool on) const;
    /// What keeps the usual controls under the same fingers on this keyboard.
    KeySwaps key_swaps() const;

private:
    std::shared_ptr<void> connection_;
};

} // namespace ochre
