#include "input/input_table.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

struct Default {
    Input input;
    std::string_view keys;
    std::string_view pad;
};

/// Keys go by their places, so the same fingers do the same things on any keyboard.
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
    {Input::council, "Enter"},
    {Input::log, "Period"},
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

std::string listed(const std::vector<Binding>& bindings) {
    std::vector<std::string> all(bindings.size());
    std::ranges::transform(bindings, all.begin(), binding_name);
    return fmt::format("{}", fmt::join(all, ", "));
}

std::vector<Binding> usual(Input input, Hands hands) {
    const Default& row = *std::ranges::find(defaults, input, &Default::input);
    std::vector<Binding> bindings;
    for (const std::string& name : split(hands == Hands::keyboard ? row.keys : row.pad, ',')) {
        if (const std::optional<Binding> binding = binding_named(name)) {
            bindings.push_back({binding->button});
        }
    }
    return bindings;
}

} // namespace

InputTable::InputTable(SettingsFile& settings, KeyboardLayout layout)
    : settings_(settings), layout_(std::move(layout)) {
    for (const Hands hands : all_of<Hands>()) {
        for (const Input input : all_of<Input>()) {
            bindings_[hands][input] = read(input, hands);
        }
    }
}

std::vector<Binding> InputTable::read(Input input, Hands hands) const {
    const std::string entry = entry_for(input, hands);
    const std::string_view help =
        input == Input::forward && hands == Hands::keyboard
            ? "W is the key that bears a W. Place W is the key where a US keyboard has it."
            : "";
    std::vector<Binding> bindings;
    for (const std::string& name :
         split(settings_.text(entry, listed(usual(input, hands)), help), ',')) {
        const std::optional<Binding> binding = binding_named(name);
        if (!binding) {
            settings_.reject(entry, name, suggestion(name, binding_names()));
            return usual(input, hands);
        }
        bindings.push_back(*binding);
    }
    return bindings;
}

void InputTable::store(Input input, Hands hands, std::vector<Binding> bindings) {
    if (bindings != bindings_[hands][input]) {
        settings_.set(entry_for(input, hands), listed(bindings));
        bindings_[hands][input] = std::move(bindings);
    }
}

void InputTable::bind(Input input, Hands hands, std::size_t slot,
                      const std::optional<Button>& button) {
    std::vector<Binding> bindings;
    const std::vector<Binding>& old = bindings_[hands][input];
    for (std::size_t i = 0; i < std::max(old.size(), slot + 1); ++i) {
        if (i == slot && button) {
            bindings.push_back({*button});
        } else if (i != slot && i < old.size() && old[i].on(layout_) != button) {
            bindings.push_back(old[i]);
        }
    }
    store(input, hands, std::move(bindings));
}

void InputTable::reset() {
    for (const Hands hands : all_of<Hands>()) {
        for (const Input input : all_of<Input>()) {
            store(input, hands, usual(input, hands));
        }
    }
}

void InputTable::take(const WindowEvent& event) {
    if (const auto* change = std::get_if<ButtonChanged>(&event)) {
        if (!change->down) {
            down_.erase(change->button);
        } else if (std::holds_alternative<Wheel>(change->button)) {
            strike(change->button, false);
        } else {
            const bool was_down = !down_.insert(change->button).second;
            strike(change->button, was_down && std::holds_alternative<Key>(change->button));
        }
    } else if (const auto* keyboard = std::get_if<LayoutChanged>(&event)) {
        layout_ = keyboard->layout;
    } else if (const auto* focus = std::get_if<FocusChanged>(&event);
               focus != nullptr && !focus->focused) {
        down_.clear();
        latched_ = {};
    }
}

bool InputTable::is_bound(Input input, const Button& button) const {
    return std::ranges::any_of(bindings_.values, [&](const auto& of_hands) {
        return std::ranges::any_of(of_hands[input],
                                   [&](const Binding& each) { return each.on(layout_) == button; });
    });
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
            return label(bindings_[hands][input].front().on(layout_));
        }
    }
    return "";
}

std::string InputTable::label(const Button& button) const {
    const Key* key = std::get_if<Key>(&button);
    return key != nullptr ? layout_.label(*key) : binding_name({button});
}

std::vector<Button> InputTable::buttons(Input input, Hands hands) const {
    std::vector<Button> all;
    for (const Binding& binding : bindings_[hands][input]) {
        all.push_back(binding.on(layout_));
    }
    return all;
}

std::vector<Input> InputTable::rivals(Input input, const Button& button) const {
    std::vector<Input> others;
    std::ranges::copy_if(all_of<Input>(), std::back_inserter(others),
                         [&](Input other) { return other != input && is_bound(other, button); });
    return others;
}

} // namespace ochre
