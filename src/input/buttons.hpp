/// Keys, mouse buttons, the wheel and the gamepad, under the names that settings use.
#pragma once

#include "core/names.hpp"

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ochre {

enum class Wheel : std::uint8_t { up, down };

/// A gamepad's buttons and triggers, the directions of its cross, and those of its left stick.
enum class Pad : std::uint8_t {
    a,
    b,
    x,
    y,
    left_bumper,
    right_bumper,
    back,
    start,
    guide,
    left_click,
    right_click,
    left_trigger,
    right_trigger,
    up,
    down,
    left,
    right,
    stick_up,
    stick_down,
    stick_left,
    stick_right
};
constexpr auto names_of(Pad /*unused*/) {
    return words("Pad A", "Pad B", "Pad X", "Pad Y", "LB", "RB", "Pad back", "Pad start",
                 "Pad guide", "L3", "R3", "LT", "RT", "Pad up", "Pad down", "Pad left", "Pad right",
                 "Stick up", "Stick down", "Stick left", "Stick right");
}

using Button = std::variant<sf::Keyboard::Key, sf::Mouse::Button, Wheel, Pad>;

/// Letter case, spaces and underscores don't matter.
std::optional<Button> button_named(std::string_view name);
std::string button_name(const Button& button);
std::vector<std::string> button_names();

} // namespace ochre
