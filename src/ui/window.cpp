#include "ui/window.hpp"

#include "core/error.hpp"

#include <SFML/Window/Event.hpp>
#include <fmt/format.h>

#include <X11/Xlib.h>

namespace ochre {
namespace {

[[noreturn]] void throw_no_window(std::string_view cause) {
    throw Error(fmt::format("cannot open a window: {}.\n"
                            "To run the game without one, try: ochre soak --days 1",
                            cause));
}

} // namespace

void require_display() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        const std::string_view name = XDisplayName(nullptr);
        throw_no_window(name.empty() ? "there is no display (DISPLAY is not set)"
                                     : fmt::format("the display '{}' doesn't answer", name));
    }
    int ignored = 0;
    const bool draws = XQueryExtension(display, "GLX", &ignored, &ignored, &ignored) != 0;
    XCloseDisplay(display);
    if (!draws) {
        throw_no_window("the display has no OpenGL");
    }
}

sf::ContextSettings context_settings() {
    return sf::ContextSettings(24, 0, 0, 3, 3, sf::ContextSettings::Core);
}

Window::Window(Size size, bool synchronised) {
    require_display();
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.create({std::min<unsigned>(size.width, desktop.width),
                    std::min<unsigned>(size.height, desktop.height)},
                   "Ochre", sf::Style::Default, context_settings());
    if (synchronised) {
        window_.setVerticalSyncEnabled(true);
    }
}

bool Window::poll(sf::Event& event) {
    if (!window_.pollEvent(event)) {
        return false;
    }
    if (event.type == sf::Event::GainedFocus || event.type == sf::Event::LostFocus) {
        focused_ = event.type == sf::Event::GainedFocus;
        grab();
    }
    return true;
}

Size Window::size() const {
    const sf::Vector2i size(window_.getSize());
    return {std::max(1, size.x), std::max(1, size.y)};
}

void Window::hold_pointer(bool held) {
    wants_pointer_ = held;
    grab();
}

void Window::grab() {
    const bool held = wants_pointer_ && focused_;
    window_.setMouseCursorVisible(!held);
    window_.setMouseCursorGrabbed(held);
    if (held) {
        sf::Mouse::setPosition(middle(), window_);
    }
}

sf::Vector2i Window::take_motion() {
    if (!wants_pointer_ || !focused_) {
        return {};
    }
    const sf::Vector2i motion = sf::Mouse::getPosition(window_) - middle();
    if (motion != sf::Vector2i()) {
        sf::Mouse::setPosition(middle(), window_);
    }
    return motion;
}

sf::Vector2i Window::middle() const {
    return {size().width / 2, size().height / 2};
}

} // namespace ochre
