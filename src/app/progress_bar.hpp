/// On standard error. It is redrawn in place on a terminal; a log gets a line now and then instead.
#pragma once

#include "game/metronome.hpp"
#include "system/process.hpp"

#include <fmt/format.h>
#include <string>
#include <utility>

namespace ochre {

class ProgressBar {
public:
    void show(double share, std::string_view note = "") {
        constexpr int width = 40;
        const Clock::time_point now = Clock::now();
        if (share <= 0 || (!redraw_.beats(now) && share < 1)) {
            return;
        }
        share = std::min(share, 1.0);
        const double left_s = Seconds(now - start_).count() * (1 - share) / share;
        line_is_open_ = on_terminal_ && share < 1;
        fmt::print(stderr, "[{:.<{}}] {:3.0f}%, {}{:.0f} s left  {}",
                   std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share,
                   note, left_s, line_is_open_ ? '\r' : '\n');
    }

    /// Moves below a bar that stopped short.
    void leave() { std::fputs(std::exchange(line_is_open_, false) ? "\n" : "", stderr); }

private:
    bool on_terminal_ = os::errors_go_to_terminal();
    bool line_is_open_ = false;
    Clock::time_point start_ = Clock::now();
    Metronome redraw_{Seconds(on_terminal_ ? 0.1 : 5), start_};
};

} // namespace ochre
