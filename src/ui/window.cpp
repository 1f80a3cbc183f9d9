#include "ui/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

namespace ochre {

sf::ContextSettings context_settings() {
    return sf::ContextSettings(24, 0, 0, 3, 3, sf::ContextSettings::Core);
}

Window::Window(const DisplayLink& display, const Shape& shape)
    : display_(display), shape_{shape.size} {
    // SFML complains here of a display that can't be synchronised, which does no harm.
    std::streambuf* const complaints = sf::err().rdbuf(nullptr);
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.create({std::min<unsigned>(shape.size.width, desktop.width),
                    std::min<unsigned>(shape.size.height, desktop.height)},
                   "Ochre", sf::Style::Default, context_settings());
    // SFML 2.5 works out the top edge from the desktop's width.
    place(shape.size);
    reshape(shape);
    sf::err().rdbuf(complaints);
}

void Window::place(Size size) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2u fitted{std::min<unsigned>(size.width, desktop.width),
                              std::min<unsigned>(size.height, desktop.height)};
    window_.setSize(fitted);
    window_.setPosition(sf::Vector2i(sf::Vector2u(desktop.width, desktop.height) - fitted) / 2);
}

void Window::reshape(const Shape& shape) {
    constexpr Size whole_desktop{1 << 16, 1 << 16};
    const Shape old = std::exchange(shape_, shape);
    if (shape.synchronised != old.synchronised) {
        window_.setVerticalSyncEnabled(shape.synchronised);
    }
    // The window is kept, and with it the context and all that has been given to that.
    const bool switched = shape.full_screen != old.full_screen;
    if (switched && !display_.set_full_screen(window_.getSystemHandle(), shape.full_screen)) {
        place(shape.full_screen ? whole_desktop : shape.size);
    } else if (!shape.full_screen && (switched || shape.size != old.size)) {
        place(shape.size);
    }
}

sf::Vector2i Window::nudge_pointer(sf::Vector2i by) {
    const sf::Vector2i wanted = sf::Mouse::getPosition(window_) + by;
    const sf::Vector2i place{std::clamp(wanted.x, 0, size().width - 1),
                             std::clamp(wanted.y, 0, size().height - 1)};
    sf::Mouse::setPosition(place, window_);
    return place;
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
