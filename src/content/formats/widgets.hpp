/// A mod's panel, as its XML lays it out.
#pragma once

#include "core/files.hpp"
#include "core/names.hpp"
#include <string>
#include <vector>

namespace ochre {

/// A `panel` stays on the HUD, and a `dialog` is opened by the mod's rules. Either is the root.
enum class WidgetKind : std::uint8_t { panel, dialog, row, label, bar, button };

constexpr auto names_of(WidgetKind /*unused*/) {
    return words("panel", "dialog", "row", "label", "bar", "button");
}

struct Widget {
    WidgetKind kind = WidgetKind::panel;
    /// A key of the string table or plain words, with blanks for the panel's values.
    std::string text;
    /// The names of values: a bar's, from 0 to 1, and one without which the widget is hidden.
    std::string value;
    std::string shown_if;
    /// The handler that a button calls, and whether it closes the dialog.
    std::string click;
    bool closes = false;
    /// Of a root.
    double width = 0;
    std::vector<Widget> children;
};

/// Throws an `Error` that names the line.
Widget read_widgets(const Path& path);

} // namespace ochre
