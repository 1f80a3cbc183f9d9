/// The window, with its OpenGL context, keyboard and mouse.
#pragma once

#include "core/geometry.hpp"
#include "display/display_link.hpp"
#include "display/surface.hpp"
#include "display/window_event.hpp"

#include <vector>

namespace ochre {

class Window {
public:
    struct Shape {
        Size size;
        bool full_screen = false;
        /// Whether `show` waits for the display.
        bool synchronised = false;
    };

    /// The link must outlive it.
    Window(const DisplayLink& display, const Shape& shape);
    ~Window();

    /// Asks for what differs from the last shape. The window manager may refuse.
    void reshape(const Shape& shape);
    /// The size that it really has.
    Size size() const { return size_; }
    bool has_focus() const { return focused_; }
    const KeyboardLayout& layout() const;

    /// All since the last call. Call it on every frame.
    std::vector<WindowEvent> take_events();
    /// Drops an accent that is waiting for its letter.
    void forget_dead_keys();
    void show() { surface_.show(); }

    /// A held pointer is hidden, and is kept in the window while that has the focus.
    void hold_pointer(bool held);
    bool holds_pointer() const { return wants_pointer_; }
    /// How far the mouse has moved, right and down, with the pointer held, since this was last
    /// asked. It is in the mouse's own counts: no edge stops it and the desktop doesn't speed it
    /// up.
    Vec2 take_motion();
    /// Moves a pointer that isn't held, and gives where it then is.
    Pixel nudge_pointer(Pixel by);

private:
    /// What is particular to the window system.
    struct Native;

    Shape shape_;
    Surface surface_;
    std::unique_ptr<Native> native_;
    Size size_;
    bool focused_ = true;
    bool wants_pointer_ = false;
};

} // namespace ochre
