#include "content/kinds/text.hpp"

#include "content/kinds/form.hpp"

namespace ochre {

std::string fill_blanks(std::string_view line, std::span<const Blank> blanks) {
    std::string text;
    while (!line.empty()) {
        auto blank = blanks.end();
        if (const std::size_t close = line.starts_with('{') ? line.find('}') : std::string::npos;
            close != std::string::npos) {
            blank = std::ranges::find(blanks, line.substr(1, close - 1), &Blank::name);
        }
        if (blank == blanks.end()) {
            text += line.front();
            line.remove_prefix(1);
        } else {
            text += blank->value;
            line.remove_prefix(blank->name.size() + 2);
        }
    }
    return text;
}

void describe(Form& form, TextGroup& group) {
    form.each_key(group.lines, [&](const Field& key, std::string& line) { form.prose(key, line); });
}

} // namespace ochre
