/// What the player is told in passing. It fades by real time, at any game speed.
#pragma once

#include "ui/widgets/page.hpp"

#include <deque>
#include <optional>

namespace ochre {

class Messages {
public:
    /// A line in the corner. The same again is counted, not repeated.
    void say(std::string text, ImU32 colour = ink::bone);
    /// Large, in the middle of the view.
    void alert(std::string text);
    /// A tip, on a card that stays for some time.
    void advise(std::string text);
    bool is_advising() const { return advice_.left_s > 0; }
    /// While days go by in a second, an alert or a tip would outlast its cause.
    void hush() { alert_ = advice_ = {}; }
    /// Reddens the edges of the view, and points to the yaw from which the blow came.
    void flash(std::optional<double> from_yaw) {
        flash_s_ = 0.9;
        blow_yaw_ = from_yaw;
    }

    void show(const Page& page, double elapsed_s, double gaze_yaw);

private:
    struct Line {
        std::string text;
        ImU32 colour = 0;
        int times = 1;
        double left_s = 0;
    };

    std::deque<Line> lines_;
    Line alert_;
    Line advice_;
    double flash_s_ = 0;
    std::optional<double> blow_yaw_;
};

/// Words on a card at the top left, under the weather.
void show_card(const Page& page, const std::string& text, double opacity);

} // namespace ochre
