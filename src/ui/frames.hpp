/// One frame after another: input, the active screen, sound and the picture.
#pragma once

#include "ui/context/app.hpp"
#include "ui/overlays.hpp"

namespace ochre {

class Frames {
public:
    explicit Frames(App& app) : app_(app) {}

    /// With the wait after it. False once the last screen has ended, or the app is handing over.
    bool run_one();
    /// With no input and no wait, off screen, and as though `seconds` had passed. Gives its pixels.
    std::string photograph(Size size, double seconds);

private:
    Screen* settle();
    void take(const WindowEvent& event);
    void take_events();
    void watch_mods(Screen& screen);
    void keep_records();
    bool may_rest(const Screen& screen) const;
    void draw(Screen& screen, Size size);
    void take_screenshot(Screen& screen);
    void sound(const Screen& screen, bool resting);
    void wait(const Screen& screen) const;

    App& app_;
    Captions captions_;
    FrameTimesOverlay overlay_;

    Clock::time_point next_watch_;
};

} // namespace ochre
