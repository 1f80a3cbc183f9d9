#include "ui/widgets/toolkit.hpp"
#include <fmt/format.h>

namespace ochre {

std::string button_label(const Toolkit& kit, const std::string& name) {
    std::string key = lower_case("button." + name);
    std::ranges::replace(key, ' ', '_');
    const std::string label = kit.text(key);
    return label != key ? label : name;
}

std::string prompt_for(const Toolkit& kit, Input input) {
    return button_label(kit, kit.input.prompt(input));
}

std::string with_keys(const Toolkit& kit, std::string line) {
    for (const Input input : all_of<Input>()) {
        if (line.find('{') != line.npos) {
            line =
                fill_blanks(line, {{name_of(input), fmt::format("[{}]", prompt_for(kit, input))}});
        }
    }
    return line;
}

} // namespace ochre
