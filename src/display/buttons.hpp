/// Everything that a player can press.
#pragma once

#include "core/names.hpp"

#include <cstdint>
#include <variant>

namespace ochre {

// clang-format off
/// A key that prints is known by its place, and called what a US keyboard has there. Any other is
/// known by what it does, so a Caps Lock that has been made into Ctrl is Ctrl.
enum class Key : std::uint8_t {
    tilde, n1, n2, n3, n4, n5, n6, n7, n8, n9, n0, minus, equal,
    q, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket, backslash,
    a, s, d, f, g, h, j, k, l, semicolon, quote,
    extra, z, x, c, v, b, n, m, comma, period, slash,

    escape, space, enter, tab, backspace, caps_lock,
    left_shift, right_shift, left_ctrl, right_ctrl, left_alt, right_alt,
    up, down, left, right, page_up, page_down, home, end, insert, del, pause,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    numpad_0, numpad_1, numpad_2, numpad_3, numpad_4, numpad_5, numpad_6, numpad_7, numpad_8,
    numpad_9, numpad_add, numpad_subtract, numpad_multiply, numpad_divide
};

constexpr auto names_of(Key /*unused*/) {
    return words(
        "Tilde", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "=",
        "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "[", "]", "Backslash",
        "A", "S", "D", "F", "G", "H", "J", "K", "L", "Semicolon", "Quote",
        "<", "Z", "X", "C", "V", "B", "N", "M", "Comma", "Period", "Slash",

        "Escape", "Space", "Enter", "Tab", "Backspace", "Caps lock",
        "Left shift", "Right shift", "Left ctrl", "Right ctrl", "Left alt", "Right alt",
        "Up", "Down", "Left", "Right", "Page up", "Page down", "Home", "End", "Insert", "Delete",
        "Pause",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Numpad 0", "Numpad 1", "Numpad 2", "Numpad 3", "Numpad 4", "Numpad 5", "Numpad 6",
        "Numpad 7", "Numpad 8", "Numpad 9", "Numpad +", "Numpad -", "Numpad *", "Numpad /");
}
// clang-format on

inline constexpr std::size_t printing_keys = static_cast<std::size_t>(Key::escape);

constexpr bool prints(Key key) {
    return static_cast<std::size_t>(key) < printing_keys;
}

enum class Mouse : std::uint8_t { left, right, middle, back, forward };
constexpr auto names_of(Mouse /*unused*/) {
    return words("Left mouse", "Right mouse", "Middle mouse", "Mouse 4", "Mouse 5");
}

enum class Wheel : std::uint8_t { up, down };
constexpr auto names_of(Wheel /*unused*/) {
    return words("Wheel up", "Wheel down");
}

/// A gamepad's buttons and triggers, the directions of its cross, and those of its left stick.
/// A, B, X and Y are where an Xbox pad has them.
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

using Button = std::variant<Key, Mouse, Wheel, Pad>;

} // namespace ochre
