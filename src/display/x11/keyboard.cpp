#include "display/x11/keyboard.hpp"

#include "core/text.hpp"

#include <algorithm>

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <xkbcommon/xkbcommon-compose.h>

namespace ochre::x11 {
namespace {

/// XKB's name for the place of each `Key`, in order.
constexpr std::string_view places =
    "TLDE AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 "
    "AD01 AD02 AD03 AD04 AD05 AD06 AD07 AD08 AD09 AD10 AD11 AD12 BKSL "
    "AC01 AC02 AC03 AC04 AC05 AC06 AC07 AC08 AC09 AC10 AC11 "
    "LSGT AB01 AB02 AB03 AB04 AB05 AB06 AB07 AB08 AB09 AB10 "
    "ESC SPCE RTRN TAB BKSP CAPS LFSH RTSH LCTL RCTL LALT RALT "
    "UP DOWN LEFT RGHT PGUP PGDN HOME END INS DELE PAUS "
    "FK01 FK02 FK03 FK04 FK05 FK06 FK07 FK08 FK09 FK10 FK11 FK12 "
    "KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9 KPAD KPSU KPMU KPDV";
static_assert(std::ranges::count(places, ' ') + 1 == names<Key>.size());

/// The jobs that people move from one key to another.
const std::map<KeySym, Key> movable_keys{
    {XK_Escape, Key::escape},        {XK_Return, Key::enter},
    {XK_KP_Enter, Key::enter},       {XK_Tab, Key::tab},
    {XK_BackSpace, Key::backspace},  {XK_Delete, Key::del},
    {XK_Caps_Lock, Key::caps_lock},  {XK_Shift_L, Key::left_shift},
    {XK_Shift_R, Key::right_shift},  {XK_Control_L, Key::left_ctrl},
    {XK_Control_R, Key::right_ctrl}, {XK_Alt_L, Key::left_alt},
    {XK_Alt_R, Key::right_alt}};

char32_t mark_of(KeySym symbol) {
    static const std::map<KeySym, char32_t> accents{{XK_dead_grave, U'`'},
                                                    {XK_dead_acute, U'´'},
                                                    {XK_dead_circumflex, U'^'},
                                                    {XK_dead_tilde, U'~'},
                                                    {XK_dead_diaeresis, U'¨'}};
    return accents.contains(symbol) ? accents.at(symbol)
                                    : xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
}

std::shared_ptr<xkb_compose_state> load_accents() {
    const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    // Nearly every UTF-8 locale shares this one's table, and the user's own file goes before it.
    const std::unique_ptr<xkb_compose_table, decltype(&xkb_compose_table_unref)> table(
        xkb_compose_table_new_from_locale(context.get(), "en_US.UTF-8",
                                          XKB_COMPOSE_COMPILE_NO_FLAGS),
        xkb_compose_table_unref);
    if (!table) {
        return nullptr;
    }
    return {xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS),
            xkb_compose_state_unref};
}

} // namespace

Keyboard::Keyboard(Display* display) : display_(display), accents_(load_accents()) {
    int unused = 0;
    XkbQueryExtension(display, &unused, &xkb_event_, &unused, &unused, &unused);
    // Otherwise each repeat of a held key comes with a release.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    XkbSelectEvents(display, XkbUseCoreKbd, XkbNewKeyboardNotifyMask | XkbMapNotifyMask,
                    XkbNewKeyboardNotifyMask | XkbMapNotifyMask);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    read_layout();
}

void Keyboard::read_layout() {
    XkbStateRec state{};
    XkbGetState(display_, XkbUseCoreKbd, &state);
    XkbDescPtr map = XkbGetMap(display_, XkbAllClientInfoMask, XkbUseCoreKbd);
    XkbGetNames(display_, XkbKeyNamesMask, map);
    const auto symbol_at = [&](unsigned code, unsigned modifiers) {
        KeySym symbol = NoSymbol;
        XkbTranslateKeyCode(map, static_cast<KeyCode>(code),
                            XkbBuildCoreState(modifiers, state.group), nullptr, &symbol);
        return symbol;
    };
    const std::vector<std::string> known = split(places, ' ');
    KeyboardLayout::Caps caps{};
    keys_by_code_.clear();
    for (unsigned code = map->min_key_code; code <= map->max_key_code; ++code) {
        const char* const name = map->names->keys[code].name;
        const auto place = static_cast<std::size_t>(
            std::ranges::find(known,
                              std::string(name, std::find(name, name + XkbKeyNameLength, '\0'))) -
            known.begin());
        if (movable_keys.contains(symbol_at(code, 0))) {
            keys_by_code_[code] = movable_keys.at(symbol_at(code, 0));
        } else if (place < known.size()) {
            keys_by_code_[code] = static_cast<Key>(place);
        }
        if (place < caps.size()) {
            caps.at(place) = {mark_of(symbol_at(code, 0)), mark_of(symbol_at(code, ShiftMask))};
        }
    }
    XkbFreeKeyboard(map, 0, True);
    layout_ = KeyboardLayout(caps);
}

void Keyboard::take(XEvent& event, std::vector<WindowEvent>& events) {
    if (event.type == xkb_event_) {
        if (auto& change = reinterpret_cast<XkbEvent&>(event);
            change.any.xkb_type != XkbStateNotify) {
            XkbRefreshKeyboardMapping(&change.map);
        }
        const KeyboardLayout before = layout_;
        read_layout();
        if (layout_ != before) {
            events.emplace_back(LayoutChanged{layout_});
        }
    }
    if (event.type != KeyPress && event.type != KeyRelease) {
        return;
    }
    const bool down = event.type == KeyPress;
    const bool ctrl = (event.xkey.state & ControlMask) != 0;
    if (const auto key = keys_by_code_.find(event.xkey.keycode); key != keys_by_code_.end()) {
        events.emplace_back(
            ButtonChanged{key->second, down, {}, ctrl, (event.xkey.state & ShiftMask) != 0});
    }
    if (down && !ctrl) {
        KeySym symbol = NoSymbol;
        XLookupString(&event.xkey, nullptr, 0, &symbol, nullptr);
        if (std::string text = text_of(symbol);
            !text.empty() && static_cast<unsigned char>(text[0]) >= ' ' && text[0] != '\x7f') {
            events.emplace_back(TextTyped{std::move(text)});
        }
    }
}

std::string Keyboard::text_of(KeySym symbol) {
    std::array<char, 64> utf8{};
    xkb_compose_status status = XKB_COMPOSE_NOTHING;
    if (accents_) {
        if (xkb_compose_state_feed(accents_.get(), static_cast<xkb_keysym_t>(symbol)) ==
            XKB_COMPOSE_FEED_IGNORED) {
            return {};
        }
        status = xkb_compose_state_get_status(accents_.get());
    }
    if (status == XKB_COMPOSE_COMPOSED) {
        xkb_compose_state_get_utf8(accents_.get(), utf8.data(), utf8.size());
    } else if (status != XKB_COMPOSE_COMPOSING) {
        xkb_keysym_to_utf8(static_cast<xkb_keysym_t>(symbol), utf8.data(), utf8.size());
    }
    return utf8.data();
}

void Keyboard::forget_dead_keys() {
    if (accents_) {
        xkb_compose_state_reset(accents_.get());
    }
}

} // namespace ochre::x11
