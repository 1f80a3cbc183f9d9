/// Where the player looks: by the mouse or the stick, along a trail, and at what they have made.
#pragma once

#include "ui/context/app.hpp"

namespace ochre {

class Eyes {
public:
    /// Turns the gaze; or while work is seen from outside, circles the camera.
    void turn(App& app, Game& game);
    /// Moves the shot's camera with the stride.
    void bob(App& app, Game& game);

private:
    void look_at_finished_work(Game& game, bool outside);

    std::optional<Vec2> last_work_;
    /// Of the stride, in radians.
    double bob_ = 0;
};

} // namespace ochre
