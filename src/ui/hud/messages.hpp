/// What the player is told in passing. It fades by real time, at any game speed.
#pragma once

#include "core/time.hpp"
#include "ui/widgets/page.hpp"

#include <deque>
#include <optional>

namespace ochre {

class Messages {
public:
    struct Entry {
        Turns when;
        std::string text;
        ImU32 colour = 0;
        int times = 1;
    };

    /// The clock dates what goes in the log.
    explicit Messages(std::function<Turns()> clock) : clock_(std::move(clock)) {}

    /// All that has been said, alerted and advised of late, the newest first.
    const std::deque<Entry>& log() const { return log_; }
    /// For what has been shown in some other way.
    void note(const std::string& text, ImU32 colour);

    /// A line in the corner. The same again is counted, not repeated.
    void say(std::string text, ImU32 colour = ink::bone);
    /// Large, in the middle of the view.
    void alert(std::string text);
    /// The name of a place that has been come to, large and without alarm.
    void herald(std::string name, std::string kind);
    /// A tip, on a card that stays for some time.
    void advise(std::string name, std::string text);
    /// Takes down the tip of that name, if it is up.
    void withdraw(std::string_view name) { advice_ = name == advice_name_ ? Line{} : advice_; }
    bool is_advising() const { return advice_.left_s > 0; }
    /// While days go by in a second, an alert or a tip would outlast its cause.
    void hush() { alert_ = advice_ = heralded_ = {}; }
    /// What was meant for one person is nothing to the next.
    void clear() {
        hush();
        lines_.clear();
        flash_s_ = 0;
    }
    /// That which has been raised on this very turn, if any.
    std::string fresh_alert() const { return alerted_at_ == clock_() ? alert_.text : ""; }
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

    void show_herald(const Page& page, double elapsed_s);

    std::function<Turns()> clock_;
    std::deque<Entry> log_;
    std::deque<Line> lines_;
    Turns alerted_at_ = never;
    std::string advice_name_;
    Line alert_;
    Line advice_;
    Line heralded_;
    std::string heralded_kind_;
    double flash_s_ = 0;
    std::optional<double> blow_yaw_;
};

/// Words on a card at the top left, under the weather.
void show_card(const Page& page, const std::string& text, double opacity);

} // namespace ochre
