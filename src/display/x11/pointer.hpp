/// The mouse under X: its buttons, its place, and its raw motion while it is held.
#pragma once

#include "core/geometry.hpp"
#include "display/window_event.hpp"

#include <map>
#include <utility>
#include <vector>

#include <X11/extensions/XInput2.h>

namespace ochre::x11 {

class Pointer {
public:
    Pointer(Display* display, ::Window window);
    ~Pointer();
    Pointer(const Pointer&) = delete;
    Pointer& operator=(const Pointer&) = delete;

    /// Adds what the event means, if it is the mouse's.
    void take(XEvent& event, std::vector<WindowEvent>& events);

    /// Another program may have the pointer just now, so ask again on every frame.
    void hold(bool held);
    Vec2 take_motion() { return std::exchange(motion_, {}); }

    Pixel place() const;
    void move_to(Pixel place) const;

private:
    /// An axis of a tablet, or of a virtual machine's mouse, which tells places and not moves.
    struct AbsoluteAxis {
        double pixels_a_unit = 1;
        std::optional<double> last;
    };

    void select(::Window window, std::initializer_list<int> kinds) const;
    void find_absolute_axes();
    void add_motion(const XIRawEvent& event);

    Display* display_;
    ::Window window_;
    int xinput_ = 0;
    Cursor blank_ = None;
    bool held_ = false;
    bool grabbed_ = false;
    Vec2 motion_;
    /// By device and axis.
    std::map<std::pair<int, int>, AbsoluteAxis> absolute_axes_;
};

} // namespace ochre::x11
