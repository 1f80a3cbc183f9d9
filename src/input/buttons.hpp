/// Keys, mouse buttons and the two directions of the wheel, under the names that settings use.
#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ochre {

enum class Wheel : std::uint8_t { up, down };

using Button = std::variant<sf::Keyboard::Key, sf::Mouse::Button, Wheel>;

/// Letter case, spaces and underscores don't matter.
std::optional<Button> button_named(std::string_view name);
std::string button_name(const Button& button);
std::vector<std::string> button_names();

} // namespace ochre
