/// One frame after another: input, the active screen, sound and the picture.
#pragma once

#include "ui/hud/overlays.hpp"
#include "ui/shell.hpp"

namespace ochre {

class Frames {
public:
    explicit Frames(Shell& shell) : shell_(shell) {}

    /// With the wait after it. False once the last screen has ended, or the shell is handing over.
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

    Shell& shell_;
    Captions captions_;
    Overlay overlay_;

    Clock::time_point next_watch_;
};

} // namespace ochre
