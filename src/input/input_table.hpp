/// Raw input as named controls. The table is built from events, not by polling, so that a tap
/// shorter than a frame is not lost.
#pragma once

#include "core/names.hpp"
#include "core/settings_file.hpp"
#include "input/buttons.hpp"

#include <set>

namespace sf {
class Event;
}

namespace ochre {

/// The first eleven are the simulation's `Control`s, in the same order.
enum class Input : std::uint8_t {
    forward,
    back,
    left,
    right,
    sprint,
    sneak,
    jump,
    attack,
    hurl,
    block,
    dodge,
    next_weapon,
    use,
    next_action,
    previous_action,
    walk_there,
    stop,
    eat,
    sleep,
    pack,
    handbook,
    queue,
    body,
    resume,
    band,
    next_member,
    view,
    order_strike,
    order_throw,
    order_guard,
    order_flee,
    map,
    faster,
    slower,
    normal_speed,
    pause,
    quick_save,
    quick_load,
    help,
    menu
};

constexpr auto names_of(Input /*unused*/) {
    return words("forward", "back", "left", "right", "sprint", "sneak", "jump", "attack", "throw",
                 "block", "dodge", "next_weapon", "use", "next_action", "previous_action",
                 "walk_there", "stop", "eat", "sleep", "pack", "handbook", "queue", "body",
                 "resume", "band", "next_member", "view", "order_strike", "order_throw",
                 "order_guard", "order_flee", "map", "faster", "slower", "normal_speed", "pause",
                 "quick_save", "quick_load", "help", "menu");
}

class InputTable {
public:
    /// Each control is bound by the entry `controls.NAME`: a list of buttons, split by commas.
    explicit InputTable(SettingsFile& settings);

    void take(const sf::Event& event);
    /// Forgets presses, once they have been acted on.
    void clear_presses();

    bool held(Input input) const;
    bool pressed(Input input) const { return presses_[input] > 0; }
    /// Presses, with the keyboard's own repeats of a key that is held.
    int strokes(Input input) const { return strokes_[input]; }

    /// The name of the control's first button; empty if it has none.
    std::string prompt(Input input) const;

private:
    void strike(const Button& button, bool repeat);

    ForEach<Input, std::vector<Button>> bindings_;
    std::set<Button> down_;
    ForEach<Input, int> presses_;
    ForEach<Input, int> strokes_;
};

} // namespace ochre
