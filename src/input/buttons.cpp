#include "input/buttons.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace ochre {
namespace {

using Key = sf::Keyboard;

struct NamedButton {
    std::string name;
    Button button;
};

std::vector<NamedButton> list_buttons() {
    std::vector<NamedButton> all{{"Left mouse", sf::Mouse::Left},
                                 {"Right mouse", sf::Mouse::Right},
                                 {"Middle mouse", sf::Mouse::Middle},
                                 {"Mouse 4", sf::Mouse::XButton1},
                                 {"Mouse 5", sf::Mouse::XButton2},
                                 {"Wheel up", Wheel::up},
                                 {"Wheel down", Wheel::down},
                                 {"Escape", Key::Escape},
                                 {"Space", Key::Space},
                                 {"Enter", Key::Enter},
                                 {"Tab", Key::Tab},
                                 {"Backspace", Key::Backspace},
                                 {"Left shift", Key::LShift},
                                 {"Right shift", Key::RShift},
                                 {"Left ctrl", Key::LControl},
                                 {"Right ctrl", Key::RControl},
                                 {"Left alt", Key::LAlt},
                                 {"Right alt", Key::RAlt},
                                 {"Up", Key::Up},
                                 {"Down", Key::Down},
                                 {"Left", Key::Left},
                                 {"Right", Key::Right},
                                 {"Page up", Key::PageUp},
                                 {"Page down", Key::PageDown},
                                 {"Home", Key::Home},
                                 {"End", Key::End},
                                 {"Insert", Key::Insert},
                                 {"Delete", Key::Delete},
                                 {"Pause", Key::Pause},
                                 {"Comma", Key::Comma},
                                 {"Period", Key::Period},
                                 {"Semicolon", Key::Semicolon},
                                 {"Quote", Key::Quote},
                                 {"Slash", Key::Slash},
                                 {"Backslash", Key::Backslash},
                                 {"Tilde", Key::Tilde},
                                 {"=", Key::Equal},
                                 {"-", Key::Hyphen},
                                 {"[", Key::LBracket},
                                 {"]", Key::RBracket},
                                 {"Numpad +", Key::Add},
                                 {"Numpad -", Key::Subtract},
                                 {"Numpad *", Key::Multiply},
                                 {"Numpad /", Key::Divide},
                                 // Other names for some of those.
                                 {"Esc", Key::Escape},
                                 {"Return", Key::Enter},
                                 {"Shift", Key::LShift},
                                 {"LShift", Key::LShift},
                                 {"Ctrl", Key::LControl},
                                 {"LControl", Key::LControl},
                                 {"Alt", Key::LAlt},
                                 {"Equal", Key::Equal},
                                 {"Minus", Key::Hyphen}};
    const auto add_run = [&](Key::Key first, int count, const auto& name) {
        for (int i = 0; i < count; ++i) {
            all.push_back({name(i), static_cast<Key::Key>(first + i)});
        }
    };
    add_run(Key::A, 26, [](int i) { return std::string(1, static_cast<char>('A' + i)); });
    add_run(Key::Num0, 10, [](int i) { return std::to_string(i); });
    add_run(Key::Numpad0, 10, [](int i) { return "Numpad " + std::to_string(i); });
    add_run(Key::F1, 12, [](int i) { return 'F' + std::to_string(i + 1); });
    for (const Pad pad : all_of<Pad>()) {
        all.push_back({std::string(name_of(pad)), pad});
    }
    return all;
}

const std::vector<NamedButton>& buttons() {
    static const std::vector<NamedButton> all = list_buttons();
    return all;
}

std::string plain(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

} // namespace

std::optional<Button> button_named(std::string_view name) {
    const auto found = std::ranges::find(buttons(), plain(name),
                                         [](const NamedButton& each) { return plain(each.name); });
    return found != buttons().end() ? std::optional(found->button) : std::nullopt;
}

std::string button_name(const Button& button) {
    const auto found = std::ranges::find(buttons(), button, &NamedButton::button);
    return found != buttons().end() ? found->name : "?";
}

std::vector<std::string> button_names() {
    std::vector<std::string> names;
    for (const NamedButton& each : buttons()) {
        names.push_back(each.name);
    }
    return names;
}

} // namespace ochre
