/// The window, its OpenGL context and the pointer.
#pragma once

#include "render/gl.hpp"
#include "ui/display.hpp"

#include <SFML/Window/Window.hpp>

namespace ochre {

sf::ContextSettings context_settings();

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

    /// Changes only what differs from the last shape.
    void reshape(const Shape& shape);
    bool has_focus() const { return focused_; }
    bool holds_pointer() const { return wants_pointer_; }
    /// Moves a pointer that isn't held, and gives where it then is.
    sf::Vector2i nudge_pointer(sf::Vector2i by);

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

    void place(Size size);

    const DisplayLink& display_;
    Shape shape_;
    sf::Window window_;
    bool wants_pointer_ = false;
    bool focused_ = true;
};

} // namespace ochre
