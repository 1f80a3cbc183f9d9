/// Raw input as named controls. The table is built from events, not by polling, so that a tap
/// shorter than a frame is not lost.
#pragma once

#include "core/names.hpp"
#include "core/settings_file.hpp"
#include "display/window_event.hpp"
#include "input/binding.hpp"

#include <set>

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
    council,
    log,
    faster,
    slower,
    normal_speed,
    pause,
    quick_save,
    quick_load,
    help,
    menu,
    console,
    screenshot,
    overlay
};

constexpr auto names_of(Input /*unused*/) {
    return words("forward", "back", "left", "right", "sprint", "sneak", "jump", "attack", "throw",
                 "block", "dodge", "next_weapon", "use", "next_action", "previous_action",
                 "walk_there", "stop", "eat", "sleep", "pack", "handbook", "queue", "body",
                 "resume", "band", "next_member", "view", "order_strike", "order_throw",
                 "order_guard", "order_flee", "map", "council", "log", "faster", "slower",
                 "normal_speed", "pause", "quick_save", "quick_load", "help", "menu", "console",
                 "screenshot", "overlay");
}

enum class Hands : std::uint8_t { keyboard, gamepad };
constexpr auto names_of(Hands /*unused*/) {
    return words("controls", "gamepad");
}

class InputTable {
public:
    static constexpr std::size_t most_bindings = 2;

    /// Each control is bound by the entries `controls.NAME` and `gamepad.NAME`: lists of buttons,
    /// split by commas. The settings must outlive the table.
    explicit InputTable(SettingsFile& settings, KeyboardLayout layout = {});

    void take(const WindowEvent& event);
    /// Forgets presses, once they have been acted on.
    void clear_presses();

    bool held(Input input) const;
    bool pressed(Input input) const { return presses_[input] > 0; }
    /// Presses, with the keyboard's own repeats of a key that is held.
    int strokes(Input input) const { return strokes_[input]; }
    /// Whatever went down last, bound or not.
    const std::optional<Button>& last_press() const { return last_press_; }
    /// One press then holds it, and the next lets go.
    void set_toggled(Input input, bool toggled) { toggled_[input] = toggled; }
    /// What is toggled on. Typing changes it too, so play keeps it while a menu is open.
    ForEach<Input, bool>& latches() { return latched_; }

    /// The name of the control's first button, on whatever the player last used.
    std::string prompt(Input input) const;
    /// What the player would call it, on their keyboard.
    std::string label(const Button& button) const;
    std::vector<Button> buttons(Input input, Hands hands) const;
    /// The other controls that have this button.
    std::vector<Input> rivals(Input input, const Button& button) const;
    /// Each is written to the settings, a key by its place. With no button, the slot is emptied.
    void bind(Input input, Hands hands, std::size_t slot, const std::optional<Button>& button);
    void reset();

private:
    std::vector<Binding> read(Input input, Hands hands) const;
    void store(Input input, Hands hands, std::vector<Binding> bindings);
    bool is_bound(Input input, const Button& button) const;
    void strike(const Button& button, bool repeat);

    SettingsFile& settings_;
    KeyboardLayout layout_;
    ForEach<Hands, ForEach<Input, std::vector<Binding>>> bindings_;
    Hands last_hands_ = Hands::keyboard;
    std::set<Button> down_;
    std::optional<Button> last_press_;
    ForEach<Input, int> presses_;
    ForEach<Input, int> strokes_;
    ForEach<Input, bool> toggled_;
    ForEach<Input, bool> latched_;
};

} // namespace ochre
