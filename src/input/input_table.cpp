#include "input/input_table.hpp"

#include "core/text.hpp"

#include <SFML/Window/Event.hpp>

#include <algorithm>

namespace ochre {
namespace {

struct Default {
    Input input;
    std::string_view buttons;
};

constexpr std::array<Default, names<Input>.size()> defaults{{
    {Input::forward, "W, Up"},
    {Input::back, "S, Down"},
    {Input::left, "A, Left"},
    {Input::right, "D, Right"},
    {Input::sprint, "Left shift"},
    {Input::sneak, "C, Left ctrl"},
    {Input::jump, "Space"},
    {Input::attack, "Left mouse"},
    {Input::hurl, "Right mouse, T"},
    {Input::block, "B, Middle mouse"},
    {Input::dodge, "V"},
    {Input::next_weapon, "Q"},
    {Input::use, "E"},
    {Input::next_action, "R, Wheel down"},
    {Input::previous_action, "Wheel up"},
    {Input::walk_there, "G"},
    {Input::stop, "X"},
    {Input::eat, "F"},
    {Input::sleep, "Z"},
    {Input::pack, "Tab, I"},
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
    {Input::map, "M"},
    {Input::faster, "=, Numpad +"},
    {Input::slower, "-, Numpad -"},
    {Input::normal_speed, "Backspace"},
    {Input::pause, "P, Pause"},
    {Input::quick_save, "F5"},
    {Input::quick_load, "F9"},
    {Input::help, "H, F1"},
    {Input::menu, "Escape"},
}};

std::vector<Button> read_binding(SettingsFile& settings, const Default& usual) {
    const std::string entry = "controls." + std::string(name_of(usual.input));
    std::vector<std::string> listed = split(settings.text(entry, usual.buttons, ""), ',');
    const auto unknown = std::ranges::find(listed, std::optional<Button>(), button_named);
    if (unknown != listed.end()) {
        settings.reject(entry, *unknown, suggestion(*unknown, button_names()));
        listed = split(usual.buttons, ',');
    }
    std::vector<Button> buttons;
    for (const std::string& name : listed) {
        if (const auto button = button_named(name)) {
            buttons.push_back(*button);
        }
    }
    return buttons;
}

} // namespace

InputTable::InputTable(SettingsFile& settings) {
    for (const Default& usual : defaults) {
        bindings_[usual.input] = read_binding(settings, usual);
    }
}

void InputTable::take(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed:
        strike(event.key.code, !down_.insert(event.key.code).second);
        break;
    case sf::Event::KeyReleased:
        down_.erase(event.key.code);
        break;
    case sf::Event::MouseButtonPressed:
        down_.insert(event.mouseButton.button);
        strike(event.mouseButton.button, false);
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
        break;
    default:
        break;
    }
}

void InputTable::strike(const Button& button, bool repeat) {
    for (const Input input : all_of<Input>()) {
        if (std::ranges::find(bindings_[input], button) != bindings_[input].end()) {
            ++strokes_[input];
            presses_[input] += repeat ? 0 : 1;
        }
    }
}

void InputTable::clear_presses() {
    presses_ = {};
    strokes_ = {};
}

bool InputTable::held(Input input) const {
    return std::ranges::any_of(bindings_[input],
                               [&](const Button& button) { return down_.contains(button); });
}

std::string InputTable::prompt(Input input) const {
    return bindings_[input].empty() ? "" : button_name(bindings_[input].front());
}

} // namespace ochre
