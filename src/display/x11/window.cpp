/// SFML makes the window, but all input is read from the link's own connection: SFML 2.5 has
/// neither places of keys nor raw motion, and one connection keeps everything in order.
#include "display/window.hpp"

#include "display/x11/keyboard.hpp"
#include "display/x11/pointer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace ochre {

struct Window::Native {
    Display* display;
    ::Window window;
    x11::Keyboard keyboard{display};
    x11::Pointer pointer{display, window};

    std::chrono::steady_clock::time_point focused_at;

    Atom atom(const std::string& name) const { return XInternAtom(display, name.c_str(), False); }

    bool has_manager() const {
        return XGetSelectionOwner(display,
                                  atom("WM_S" + std::to_string(XDefaultScreen(display)))) != None;
    }

    void ask_for_full_screen(bool on) const {
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = window;
        event.xclient.message_type = atom("_NET_WM_STATE");
        event.xclient.format = 32;
        event.xclient.data.l[0] = on ? 1 : 0;
        event.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
        XSendEvent(display, XDefaultRootWindow(display), False,
                   SubstructureRedirectMask | SubstructureNotifyMask, &event);
        XFlush(display);
    }

    Size size() const {
        XWindowAttributes now{};
        XGetWindowAttributes(display, window, &now);
        return {now.width, now.height};
    }

    /// With no manager, keys go to whatever is under the pointer, and nobody is told.
    bool has_focus() const {
        ::Window focus = None;
        int unused = 0;
        XGetInputFocus(display, &focus, &unused);
        return focus == window || !has_manager();
    }
};

Window::Window(const DisplayLink& display, const Shape& shape)
    : shape_{shape.size}, surface_(shape.size),
      native_(new Native{static_cast<Display*>(display.native()), surface_.handle()}) {
    XSelectInput(native_->display, native_->window,
                 KeyPressMask | KeyReleaseMask | FocusChangeMask | StructureNotifyMask);
    reshape(shape);
    size_ = native_->size();
    focused_ = native_->has_focus();
}

Window::~Window() = default;

void Window::reshape(const Shape& shape) {
    constexpr Size whole_desktop{1 << 16, 1 << 16};
    const Shape old = std::exchange(shape_, shape);
    if (shape.synchronised != old.synchronised) {
        surface_.set_synchronised(shape.synchronised);
    }
    // The window is kept, and with it the context and all that has been given to that.
    const bool switched = shape.full_screen != old.full_screen;
    if (switched && native_->has_manager()) {
        native_->ask_for_full_screen(shape.full_screen);
    } else if (switched && shape.full_screen) {
        surface_.place(whole_desktop);
    }
    if (!shape.full_screen && (switched || shape.size != old.size)) {
        surface_.place(shape.size);
    }
}

const KeyboardLayout& Window::layout() const {
    return native_->keyboard.layout();
}

std::vector<WindowEvent> Window::take_events() {
    std::vector<WindowEvent> events;
    while (XPending(native_->display) > 0) {
        XEvent event{};
        XNextEvent(native_->display, &event);
        native_->keyboard.take(event, events);
        native_->pointer.take(event, events);
        if (event.type == ConfigureNotify) {
            if (const Size size = native_->size(); std::exchange(size_, size) != size) {
                events.emplace_back(WindowResized{size});
            }
        } else if ((event.type == FocusIn || event.type == FocusOut) &&
                   event.xfocus.detail != NotifyPointer) {
            focused_ = event.type == FocusIn;
            native_->focused_at = std::chrono::steady_clock::now();
            events.emplace_back(FocusChanged{focused_});
        }
    }
    // The click that brings the player back to the game is no blow.
    if (constexpr std::chrono::milliseconds moment{300};
        wants_pointer_ &&
        (!focused_ || std::chrono::steady_clock::now() < native_->focused_at + moment)) {
        std::erase_if(events, [](const WindowEvent& event) {
            const auto* change = std::get_if<ButtonChanged>(&event);
            return change != nullptr && change->down &&
                   std::holds_alternative<Mouse>(change->button);
        });
    }
    hold_pointer(wants_pointer_);
    if (surface_.take_close_request()) {
        events.emplace_back(CloseAsked{});
    }
    return events;
}

void Window::forget_dead_keys() {
    native_->keyboard.forget_dead_keys();
}

void Window::hold_pointer(bool held) {
    native_->pointer.hold(held && focused_);
    if (std::exchange(wants_pointer_, held) && !held && focused_) {
        native_->pointer.move_to({size_.width / 2, size_.height / 2});
    }
}

Vec2 Window::take_motion() {
    return native_->pointer.take_motion();
}

Pixel Window::nudge_pointer(Pixel by) {
    const Pixel from = native_->pointer.place();
    const Pixel to{std::clamp(from.x + by.x, 0, size_.width - 1),
                   std::clamp(from.y + by.y, 0, size_.height - 1)};
    native_->pointer.move_to(to);
    return to;
}

} // namespace ochre
