#include "display/display_link.hpp"

#include "core/error.hpp"

#include <fmt/format.h>
#include <thread>

#include <X11/Xlib.h>

namespace ochre {
namespace {

[[noreturn]] void throw_no_window(std::string_view cause) {
    throw Error(fmt::format("cannot open a window: {}.\n"
                            "To run the game without one, try: ochre soak --days 1",
                            cause));
}

/// Tries for a moment, in case the server is restarting.
Display* connect() {
    for (int attempt = 0; attempt < 5; ++attempt) {
        if (Display* display = XOpenDisplay(nullptr)) {
            return display;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    throw_no_window(fmt::format("the display '{}' doesn't answer", XDisplayName(nullptr)));
}

} // namespace

DisplayLink::DisplayLink() {
    if (std::string_view(XDisplayName(nullptr)).empty()) {
        throw_no_window("there is no display (DISPLAY is not set)");
    }
    Display* display = connect();
    connection_ = std::shared_ptr<Display>(display, XCloseDisplay);
    for (const auto& [extension, what] : {std::pair{"GLX", "OpenGL"},
                                          {"XKEYBOARD", "keyboard extension"},
                                          {"XInputExtension", "input extension"}}) {
        if (int unused = 0; XQueryExtension(display, extension, &unused, &unused, &unused) == 0) {
            throw_no_window(fmt::format("the display has no {}", what));
        }
    }
}

} // namespace ochre
