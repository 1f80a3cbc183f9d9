#include "content/translation.hpp"

#include "content/merge.hpp"
#include "content/schema.hpp"
#include "content/toml_text.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// Blanks stay as they are.
std::string in_cyrillic(std::string_view line) {
    constexpr std::string_view small = "абцдефгхийклмнопщрстувшжыз";
    constexpr std::string_view capital = "АБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ";
    std::string text;
    bool in_blank = false;
    for (const char letter : line) {
        in_blank = letter == '{' || (in_blank && letter != '}');
        if (!in_blank && letter >= 'a' && letter <= 'z') {
            text += small.substr(std::size_t{2} * (letter - 'a'), 2);
        } else if (!in_blank && letter >= 'A' && letter <= 'Z') {
            text += capital.substr(std::size_t{2} * (letter - 'A'), 2);
        } else {
            text += letter;
        }
    }
    return text;
}

Node in_cyrillic(Node value) {
    value.text = in_cyrillic(value.text);
    for (Node& child : value.children) {
        child.text = in_cyrillic(child.text);
    }
    return value;
}

} // namespace

std::string translation_file(const Merged& merged, bool pseudo) {
    std::string file = "# Keep the words in braces: they are blanks that the game fills in.\n";
    for (const auto& [kind, tables] : merged.tables) {
        for (const auto& [id, table] : tables) {
            std::string lines;
            each_field(schemas().at(kind), table,
                       [&](const FieldSpec& field, const Node& value, const KeyPath& path) {
                           // These kinds' lists of text are names: of people, bands and places.
                           const bool has_names = field.type == FieldSpec::Type::texts &&
                                                  (kind == "species" || kind == "people");
                           if (has_names ||
                               (field.type == FieldSpec::Type::prose && !value.text.empty())) {
                               lines += fmt::format("{} = {}\n", toml_of(path),
                                                    toml_of(pseudo ? in_cyrillic(value) : value));
                           }
                       });
            file +=
                lines.empty() ? "" : fmt::format("\n[{}]\n{}", toml_of(KeyPath{kind, id}), lines);
        }
    }
    return file;
}

} // namespace ochre
