/// Turns X's key events into keys and text, and follows changes of layout.
#pragma once

#include "display/window_event.hpp"

#include <map>
#include <memory>
#include <vector>

#include <X11/Xlib.h>

struct xkb_compose_state; // NOLINT(readability-identifier-naming)

namespace ochre::x11 {

class Keyboard {
public:
    explicit Keyboard(Display* display);

    /// Adds what the event means, if it is the keyboard's.
    void take(XEvent& event, std::vector<WindowEvent>& events);
    const KeyboardLayout& layout() const { return layout_; }
    void forget_dead_keys();

private:
    void read_layout();
    std::string text_of(KeySym symbol);

    Display* display_;
    int xkb_event_ = 0;
    std::map<unsigned, Key> keys_by_code_;
    KeyboardLayout layout_;
    /// None if the system has no table of accents.
    std::shared_ptr<xkb_compose_state> accents_;
};

} // namespace ochre::x11
