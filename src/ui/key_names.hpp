/// Buttons' names in the player's language. `settings.ini` always has them in English.
#pragma once

#include "ui/shell.hpp"

namespace ochre {

/// The line `button.left_mouse` for "Left mouse", or the name itself where there is no such line.
inline std::string button_label(const Shell& shell, const std::string& name) {
    std::string key = lower_case("button." + name);
    std::ranges::replace(key, ' ', '_');
    const std::string label = shell.text(key);
    return label != key ? label : name;
}

/// Of what the control is bound to.
inline std::string prompt_for(const Shell& shell, Input input) {
    return button_label(shell, shell.input.prompt(input));
}

} // namespace ochre
