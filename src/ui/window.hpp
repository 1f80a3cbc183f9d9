/// The window, its OpenGL context and the pointer.
#pragma once

#include "render/gl.hpp"

#include <SFML/Window/Window.hpp>

namespace ochre {

sf::ContextSettings context_settings();

class Window {
public:
    /// Needs a `DisplayLink`. With `synchronised`, `show` waits for the display.
    Window(Size size, bool synchronised);

    /// False once there are no more events.
    bool poll(sf::Event& event);
    void show() { window_.display(); }
    Size size() const;

    /// A held pointer is hidden, and is kept in the window while that has the focus.
    void hold_pointer(bool held);
    /// How far the held pointer has moved since this was last asked, in pixels.
    sf::Vector2i take_motion();

private:
    void grab();
    sf::Vector2i middle() const;

    sf::Window window_;
    bool wants_pointer_ = false;
    bool focused_ = true;
};

} // namespace ochre
