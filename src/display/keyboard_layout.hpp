/// What is printed on each key of the player's keyboard.
#pragma once

#include "display/buttons.hpp"

#include <string>

namespace ochre {

class KeyboardLayout {
public:
    /// What a key gives by itself, and with Shift.
    struct Cap {
        char32_t plain = 0;
        char32_t shifted = 0;
    };
    /// In the order of `Key`.
    using Caps = std::array<Cap, printing_keys>;

    /// The US layout.
    KeyboardLayout();
    /// A keyboard of another alphabet bears the US letters too, and is taken for that.
    explicit KeyboardLayout(const Caps& caps);

    /// The key that bears what a US keyboard has on `us`, or else the one in the same place.
    Key bearing(Key us) const;
    /// The US key that bears what this one does, if any does.
    std::optional<Key> on_us_keyboard(Key key) const;
    /// What a player would call the key.
    std::string label(Key key) const;

    friend bool operator==(const KeyboardLayout&, const KeyboardLayout&) = default;

private:
    std::u32string marks_;
};

} // namespace ochre
