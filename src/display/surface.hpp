/// All that SFML does for the game, in any of its versions: a window to draw in, an OpenGL 3.3 core
/// context, and the clipboard. Each needs a `DisplayLink` to be alive.
#pragma once

#include "core/pixels.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace sf {
class Context;
class Window;
} // namespace sf

namespace ochre {

class Surface {
public:
    explicit Surface(Size size);
    ~Surface();

    /// The window system's own name for it.
    std::uintptr_t handle() const;
    /// Asks for this size, or as much of it as fits, in the middle of the desktop.
    void place(Size size);
    void set_synchronised(bool synchronised);
    void show();
    /// Whether the player has asked to close it since the last call. Call it on every frame.
    bool take_close_request();

private:
    std::unique_ptr<sf::Window> window_;
};

/// For drawing with no window.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();

private:
    std::unique_ptr<sf::Context> context_;
};

std::string clipboard_text();
void set_clipboard_text(std::string_view utf8);

} // namespace ochre
