#include "input/binding.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace ochre {
namespace {

struct NamedBinding {
    std::string name;
    Binding binding;
};

std::vector<NamedBinding> list_bindings() {
    std::vector<NamedBinding> all;
    const auto add = [&](std::string_view name, const Button& button) {
        const bool has_place = std::holds_alternative<Key>(button) && prints(std::get<Key>(button));
        all.push_back({std::string(name), {button, !has_place}});
        if (has_place) {
            all.push_back({"Place " + std::string(name), {button}});
        }
    };
    const auto add_each = [&](const auto& buttons) {
        for (const auto button : buttons) {
            add(name_of(button), button);
        }
    };
    add_each(all_of<Mouse>());
    add_each(all_of<Wheel>());
    add_each(all_of<Key>());
    add_each(all_of<Pad>());
    for (const auto& [other_name, key] : {std::pair{"Esc", Key::escape},
                                          {"Return", Key::enter},
                                          {"Shift", Key::left_shift},
                                          {"LShift", Key::left_shift},
                                          {"Ctrl", Key::left_ctrl},
                                          {"LControl", Key::left_ctrl},
                                          {"Alt", Key::left_alt},
                                          {"Equal", Key::equal},
                                          {"Minus", Key::minus}}) {
        add(other_name, key);
    }
    return all;
}

const std::vector<NamedBinding>& all_bindings() {
    static const std::vector<NamedBinding> all = list_bindings();
    return all;
}

std::string plain(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

} // namespace

Button Binding::on(const KeyboardLayout& layout) const {
    return by_place ? button : layout.bearing(std::get<Key>(button));
}

std::optional<Binding> binding_named(std::string_view name) {
    const auto found = std::ranges::find(all_bindings(), plain(name),
                                         [](const NamedBinding& each) { return plain(each.name); });
    return found != all_bindings().end() ? std::optional(found->binding) : std::nullopt;
}

std::string binding_name(const Binding& binding) {
    return std::ranges::find(all_bindings(), binding, &NamedBinding::binding)->name;
}

std::vector<std::string> binding_names() {
    std::vector<std::string> all(all_bindings().size());
    std::ranges::transform(all_bindings(), all.begin(), &NamedBinding::name);
    return all;
}

} // namespace ochre
