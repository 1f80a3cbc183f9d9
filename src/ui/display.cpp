#include "ui/display.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

#include <thread>

#include <X11/XKBlib.h>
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
    int ignored = 0;
    if (XQueryExtension(display, "GLX", &ignored, &ignored, &ignored) == 0) {
        throw_no_window("the display has no OpenGL");
    }
}

bool DisplayLink::set_full_screen(unsigned long window, bool on) const {
    auto* display = static_cast<Display*>(connection_.get());
    if (XGetSelectionOwner(
            display, XInternAtom(display, fmt::format("WM_S{}", XDefaultScreen(display)).c_str(),
                                 False)) == 0) {
        return false;
    }
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = on ? 1 : 0;
    event.xclient.data.l[1] =
        static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(display, XDefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XFlush(display);
    return true;
}

KeySwaps DisplayLink::key_swaps() const {
    const auto symbol_at = [&](KeyCode code) {
        return XkbKeycodeToKeysym(static_cast<Display*>(connection_.get()), code, 0, 0);
    };
    KeySwaps swaps;
    for (const auto& [usual, code] :
         {std::pair<const char*, KeyCode>{"W", 25}, {"A", 38}, {"S", 39}, {"D", 40}}) {
        const KeySym symbol = symbol_at(code);
        const std::string letter(1, static_cast<char>(symbol - 'a' + 'A'));
        if (symbol >= 'a' && symbol <= 'z' && !swaps.contains(usual) && !swaps.contains(letter)) {
            swaps[usual] = letter;
            swaps[letter] = usual;
        }
    }
    // SFML names a key by what it gives unshifted, which for AZERTY's 4 is a quote.
    if (symbol_at(13) == '\'') {
        swaps["4"] = "Quote";
    }
    return swaps;
}

} // namespace ochre
