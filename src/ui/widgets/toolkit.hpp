/// What any screen draws and answers with. It reaches no game, device or setting.
#pragma once

#include "core/log.hpp"
#include "game/metronome.hpp"
#include "input/input_table.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/screen.hpp"

namespace ochre {

struct Toolkit {
    const Content& content;
    const Log& log;
    const Theme& theme;
    InputTable& input;
    Icons icons{content};
    Screens screens;
    /// When this frame began, and how long the last one lasted.
    Clock::time_point now = Clock::now();
    Seconds frame_time{};

    std::string text(std::string_view key, Blanks blanks = {}) const {
        return content.text(key, blanks);
    }

    /// The last frame's length, capped so that nothing jumps after a stall.
    double step_s() const { return std::min(0.25, frame_time.count()); }
};

/// It logs its name as it is entered.
class NamedScreen : public Screen {
public:
    NamedScreen(Toolkit& kit, std::string_view name) : kit_(kit), name_(name) {}
    void enter() override { kit_.log.info("screen: " + std::string(name_)); }

protected:
    Toolkit& kit() const { return kit_; }
    std::string text(std::string_view key, Blanks blanks = {}) const {
        return kit_.text(key, blanks);
    }

private:
    Toolkit& kit_;
    std::string_view name_;
};

/// The line `button.left_mouse` for "Left mouse", or the name itself where there is no such line.
/// `settings.ini` always has the names in English.
std::string button_label(const Toolkit& kit, const std::string& name);
/// Of what the control is bound to.
std::string prompt_for(const Toolkit& kit, Input input);
/// The line, with each control's name in braces replaced by the player's key for it.
std::string with_keys(const Toolkit& kit, std::string line);

} // namespace ochre
