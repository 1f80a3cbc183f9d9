/// Buttons as the settings name them.
#pragma once

#include "display/keyboard_layout.hpp"

#include <vector>

namespace ochre {

/// "W" is whichever key bears a W, and "Place W" is the key where a US keyboard has it.
struct Binding {
    Button button;
    bool by_place = true;

    Button on(const KeyboardLayout& layout) const;
    friend bool operator==(const Binding&, const Binding&) = default;
};

/// Letter case, spaces and underscores don't matter.
std::optional<Binding> binding_named(std::string_view name);
std::string binding_name(const Binding& binding);
std::vector<std::string> binding_names();

} // namespace ochre
