/// What the player does to the window and with their devices, in the order that it happened.
#pragma once

#include "core/pixels.hpp"
#include "display/keyboard_layout.hpp"

namespace ochre {

/// A key that is held goes down again and again. A wheel only ever goes down.
struct ButtonChanged {
    Button button;
    bool down = true;
    /// For a mouse button.
    Pixel pointer;
    /// What was held with it.
    bool ctrl = false;
    bool shift = false;
};

/// Only while it isn't held.
struct PointerMoved {
    Pixel to;
};

struct TextTyped {
    std::string utf8;
};

struct FocusChanged {
    bool focused = false;
};

struct LayoutChanged {
    KeyboardLayout layout;
};

struct WindowResized {
    Size size;
};

struct CloseAsked {};

using WindowEvent = std::variant<ButtonChanged, PointerMoved, TextTyped, FocusChanged,
                                 LayoutChanged, WindowResized, CloseAsked>;

} // namespace ochre
