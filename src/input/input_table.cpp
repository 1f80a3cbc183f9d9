#include "input/input_table.hpp"

#include "core/text.hpp"

#include <SFML/Window/Event.hpp>

#include <algorithm>
#include <fmt/format.h>

namespace ochre {
namespace {

struct Default {
    Input input;
    std::string_view keys;
    std::string_view pad;
};

constexpr std::array<Default, names<Input>.size()> defaults{{
    {Input::forward, "W, Up", "Stick up"},
    {Input::back, "S, Down", "Stick down"},
    {Input::left, "A, Left", "Stick left"},
    {Input::right, "D, Right", "Stick right"},
    {Input::sprint, "Left shift", "L3"},
    {Input::sneak, "C, Left ctrl", "R3"},
    {Input::jump, "Space", "Pad A"},
    {Input::attack, "Left mouse", "RT"},
    {Input::hurl, "Right mouse, T", "LT"},
    {Input::block, "B, Middle mouse", "LB"},
    {Input::dodge, "V"},
    {Input::next_weapon, "Q", "Pad right"},
    {Input::use, "E", "Pad X"},
    {Input::next_action, "R, Wheel down", "RB"},
    {Input::previous_action, "Wheel up"},
    {Input::walk_there, "G"},
    {Input::stop, "X", "Pad B"},
    {Input::eat, "F", "Pad left"},
    {Input::sleep, "Z"},
    {Input::pack, "Tab, I", "Pad Y"},
    {Input::handbook, "K"},
    {Input::queue, "J"},
    {Input::body, "L"},
    {Input::resume, "N"},
    {Input::band, "O"},
    {Input::next_member, "Y"},
    {Input::view, "U"},
    {Input::order_strike, "1"},
    {Input::order_throw, "2"},
    {Input::order_guard, "3"},
    {Input::order_flee, "4"},
    {Input::map, "M", "Pad back"},
    {Input::faster, "=, Numpad +", "Pad up"},
    {Input::slower, "-, Numpad -", "Pad down"},
    {Input::normal_speed, "Backspace"},
    {Input::pause, "P, Pause"},
    {Input::quick_save, "F5"},
    {Input::quick_load, "F9"},
    {Input::help, "H, F1"},
    {Input::menu, "Escape", "Pad start"},
    {Input::console, "Tilde, F2"},
    {Input::screenshot, "F12"},
    {Input::overlay, "F3"},
}};

std::string entry_for(Input input, Hands hands) {
    return fmt::format("{}.{}", name_of(hands), name_of(input));
}

std::string listed(const std::vector<Button>& buttons) {
    std::vector<std::string> all(buttons.size());
    std::ranges::transform(buttons, all.begin(), button_name);
    return fmt::format("{}", fmt::join(all, ", "));
}

} // namespace

InputTable::InputTable(SettingsFile& settings, KeySwaps swaps)
    : settings_(settings), swaps_(std::move(swaps)) {
    for (const Hands hands : all_of<Hands>()) {
        for (const Input input : all_of<Input>()) {
            bindings_[hands][input] = read(input, hands);
        }
    }
}

std::vector<Button> InputTable::usual(Input input, Hands hands) const {
    const Default& row = *std::ranges::find(defaults, input, &Default::input);
    std::vector<Button> buttons;
    for (const std::string& name : split(hands == Hands::keyboard ? row.keys : row.pad, ',')) {
        if (const auto button = button_named(swaps_.contains(name) ? swaps_.at(name) : name)) {
            buttons.push_back(*button);
        }
    }
    return buttons;
}

std::vector<Button> InputTable::read(Input input, Hands hands) const {
    const std::string entry = entry_for(input, hands);
    std::vector<Button> buttons;
    for (const std::string& name :
         split(settings_.text(entry, listed(usual(input, hands)), ""), ',')) {
        const std::optional<Button> button = button_named(name);
        if (!button) {
            settings_.reject(entry, name, suggestion(name, button_names()));
            return usual(input, hands);
        }
        buttons.push_back(*button);
    }
    return buttons;
}

void InputTable::store(Input input, Hands hands, std::vector<Button> buttons) {
    if (buttons != bindings_[hands][input]) {
        settings_.set(entry_for(input, hands), listed(buttons));
        bindings_[hands][input] = std::move(buttons);
    }
}

void InputTable::bind(Input input, Hands hands, std::size_t place,
                      const std::optional<Button>& button) {
    std::vector<Button> buttons;
    const std::vector<Button>& old = bindings_[hands][input];
    for (std::size_t i = 0; i < std::max(old.size(), place + 1); ++i) {
        if (i == place && button) {
            buttons.push_back(*button);
        } else if (i != place && i < old.size() && old[i] != button) {
            buttons.push_back(old[i]);
        }
    }
    store(input, hands, std::move(buttons));
}

void InputTable::reset() {
    for (const Hands hands : all_of<Hands>()) {
        for (const Input input : all_of<Input>()) {
            store(input, hands, usual(input, hands));
        }
    }
}

std::vector<Gamepads::Change> InputTable::take(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed:
        press(event.key.code);
        break;
    case sf::Event::KeyReleased:
        down_.erase(event.key.code);
        break;
    case sf::Event::MouseButtonPressed:
        down_.erase(event.mouseButton.button);
        press(event.mouseButton.button);
        break;
    case sf::Event::MouseButtonReleased:
        down_.erase(event.mouseButton.button);
        break;
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
            strike(event.mouseWheelScroll.delta > 0 ? Wheel::up : Wheel::down, false);
        }
        break;
    case sf::Event::LostFocus:
        down_.clear();
        latched_ = {};
        break;
    default:
        break;
    }
    std::vector<Gamepads::Change> changes = gamepads_.take(event);
    for (const Gamepads::Change& change : changes) {
        if (change.down) {
            press(change.button);
        } else {
            down_.erase(change.button);
        }
    }
    return changes;
}

bool InputTable::is_bound(Input input, const Button& button) const {
    return std::ranges::any_of(bindings_.values, [&](const auto& of_hands) {
        return std::ranges::count(of_hands[input], button) > 0;
    });
}

void InputTable::press(const Button& button) {
    strike(button, !down_.insert(button).second);
}

void InputTable::strike(const Button& button, bool repeat) {
    last_hands_ = std::holds_alternative<Pad>(button) ? Hands::gamepad : Hands::keyboard;
    last_press_ = repeat ? last_press_ : button;
    for (const Input input : all_of<Input>()) {
        if (is_bound(input, button)) {
            ++strokes_[input];
            presses_[input] += repeat ? 0 : 1;
            latched_[input] = toggled_[input] && latched_[input] == repeat;
        }
    }
}

void InputTable::clear_presses() {
    presses_ = {};
    strokes_ = {};
    last_press_.reset();
}

bool InputTable::held(Input input) const {
    return toggled_[input] ? latched_[input]
                           : std::ranges::any_of(down_, [&](const Button& button) {
                                 return is_bound(input, button);
                             });
}

std::string InputTable::prompt(Input input) const {
    for (const Hands hands : {last_hands_, Hands::keyboard, Hands::gamepad}) {
        if (!bindings_[hands][input].empty()) {
            return button_name(bindings_[hands][input].front());
        }
    }
    return "";
}

std::vector<Input> InputTable::rivals(Input input, const Button& button) const {
    std::vector<Input> others;
    std::ranges::copy_if(all_of<Input>(), std::back_inserter(others),
                         [&](Input other) { return other != input && is_bound(other, button); });
    return others;
}

} // namespace ochre
