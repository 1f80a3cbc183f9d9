#include "display/keyboard_layout.hpp"

#include <algorithm>
#include <xkbcommon/xkbcommon.h>

namespace ochre {
namespace {

constexpr std::u32string_view us_marks = U"`1234567890-=qwertyuiop[]\\asdfghjkl;'<zxcvbnm,./";
static_assert(us_marks.size() == printing_keys);

/// The interface's fonts end here.
constexpr char32_t last_latin = 0x17f;

std::optional<Key> key_of(char32_t mark, std::u32string_view marks) {
    const std::size_t place = marks.find(mark);
    return place < marks.size() ? std::optional(static_cast<Key>(place)) : std::nullopt;
}

std::string capital_of(char32_t mark) {
    const xkb_keysym_t small = xkb_utf32_to_keysym(mark);
    const xkb_keysym_t capital = xkb_keysym_to_upper(small);
    const char32_t letter = xkb_keysym_to_utf32(capital);
    std::array<char, 8> utf8{};
    xkb_keysym_to_utf8(letter != 0 && letter <= last_latin ? capital : small, utf8.data(),
                       utf8.size());
    return utf8.data();
}

} // namespace

KeyboardLayout::KeyboardLayout() : marks_(us_marks) {}

KeyboardLayout::KeyboardLayout(const Caps& caps) : KeyboardLayout() {
    if (std::ranges::find(caps, U'a', &Cap::plain) == caps.end()) {
        return;
    }
    // Where digits need Shift, as in France, players still call those keys by them.
    std::ranges::transform(caps, marks_.begin(), [](const Cap& cap) {
        return cap.shifted >= U'0' && cap.shifted <= U'9' ? cap.shifted : cap.plain;
    });
}

Key KeyboardLayout::bearing(Key us) const {
    return prints(us) ? key_of(us_marks[static_cast<std::size_t>(us)], marks_).value_or(us) : us;
}

std::optional<Key> KeyboardLayout::on_us_keyboard(Key key) const {
    return prints(key) ? key_of(marks_[static_cast<std::size_t>(key)], us_marks) : key;
}

std::string KeyboardLayout::label(Key key) const {
    if (const std::optional<Key> us = on_us_keyboard(key)) {
        return std::string(name_of(*us));
    }
    const char32_t mark = marks_[static_cast<std::size_t>(key)];
    if (mark == U'´' || mark == U'¨') {
        // By itself it is too faint to read.
        return "Accent " + capital_of(mark);
    }
    return mark > U' ' && mark <= last_latin ? capital_of(mark) : std::string(name_of(key));
}

} // namespace ochre
