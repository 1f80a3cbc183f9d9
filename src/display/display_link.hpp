#pragma once

#include <memory>

namespace ochre {

/// Proof that there is a display with OpenGL: without one, SFML would abort. Keep it for as long
/// as there is a window or a context, since a bare X server restarts when its last client leaves.
class DisplayLink {
public:
    /// Throws an `Error` that points to the headless commands.
    DisplayLink();

    /// The window system's own handle.
    void* native() const { return connection_.get(); }

private:
    std::shared_ptr<void> connection_;
};

} // namespace ochre
