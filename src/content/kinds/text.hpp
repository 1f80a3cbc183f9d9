/// The string table: every word that a player reads, other than the names of entries.
#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <string>

namespace ochre {

class Form;

/// The lines of one screen or subject, by key.
struct TextGroup {
    static constexpr std::string_view kind = "text";
    std::string id;
    std::map<std::string, std::string> lines;
};

/// What stands in for `{name}` in a line.
struct Blank {
    std::string_view name;
    std::string value;
};

using Blanks = std::initializer_list<Blank>;

/// Values are put in as they are, braces and all. A blank that nothing fills stays as written.
std::string fill_blanks(std::string_view line, std::span<const Blank> blanks);
inline std::string fill_blanks(std::string_view line, Blanks blanks) {
    return fill_blanks(line, std::span(blanks));
}

void describe(Form& form, TextGroup& group);

} // namespace ochre
