#include "ui/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

namespace ochre {

sf::ContextSettings context_settings() {
    return sf::ContextSettings(24, 0, 0, 3, 3, sf::ContextSettings::Core);
}

Window::Window(Size size, bool synchronised) {
    // SFML complains here of a display that can't be synchronised, which does no harm.
    std::streambuf* const complaints = sf::err().rdbuf(nullptr);
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.create({std::min<unsigned>(size.width, desktop.width),
                    std::min<unsigned>(size.height, desktop.height)},
                   "Ochre", sf::Style::Default, context_settings());
    // SFML 2.5 works out the top edge from the desktop's width.
    window_.setPosition(
        sf::Vector2i(sf::Vector2u(desktop.width, desktop.height) - window_.getSize()) / 2);
    if (synchronised) {
        window_.setVerticalSyncEnabled(true);
    }
    sf::err().rdbuf(complaints);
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
