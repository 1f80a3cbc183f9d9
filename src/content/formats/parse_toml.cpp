#include "content/formats/node.hpp"
#include "core/error.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/text.hpp"
#include <algorithm>
#include <utility>

namespace ochre {
namespace {

using FileName = std::shared_ptr<const std::string>;

constexpr int deepest = 16;
constexpr std::string_view dropped = "--dropped";

Node convert(const toml::node& source, const FileName& file, int depth) {
    Node node;
    node.place = {file, std::max(1, static_cast<int>(source.source().begin.line))};
    if (depth > deepest) {
        throw Error(
            fmt::format("{}: nested more than {} deep; flatten it", node.place.text(), deepest));
    }
    if (const auto* table = source.as_table()) {
        for (const auto& [key, value] : *table) {
            node.children.push_back(convert(value, file, depth + 1));
            node.children.back().key = key.str();
        }
        std::ranges::sort(node.children, {}, &Node::key);
        std::erase_if(node.children, [](const Node& child) { return child.key == dropped; });
    } else if (const auto* list = source.as_array()) {
        node.type = Node::Type::list;
        for (const toml::node& value : *list) {
            node.children.push_back(convert(value, file, depth + 1));
        }
    } else if (const auto* flag = source.as_boolean()) {
        node.type = Node::Type::flag;
        node.flag = flag->get();
    } else if (const auto* whole = source.as_integer()) {
        node.type = Node::Type::number;
        node.number = static_cast<double>(whole->get());
    } else if (const auto* real = source.as_floating_point()) {
        node.type = Node::Type::number;
        node.number = real->get();
    } else if (const auto* text = source.as_string()) {
        node.type = Node::Type::text;
        node.text = text->get();
    } else {
        node.type = Node::Type::date;
    }
    return node;
}

/// Where the line starts, and how long it is.
std::pair<std::size_t, std::size_t> line_of(std::string_view text, int number) {
    std::size_t start = 0;
    for (int line = 1; line < number && text.find('\n', start) != std::string_view::npos; ++line) {
        start = text.find('\n', start) + 1;
    }
    return {start, std::min(text.find('\n', start), text.size()) - start};
}

/// The parser recurses once for each dot of a key, so a long enough line would crash it.
void refuse_long_lines(std::string_view text, const FileName& file) {
    constexpr std::size_t longest = 16'000;
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        if (length > longest) {
            throw Error(fmt::format("{}: this line is over {} bytes; break it up",
                                    Place{file, line}.text(), longest));
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
}

/// What was most likely meant, or else nothing, so that the rest of the file can be read.
std::string mended(const std::string& line) {
    std::string guess = line;
    for (const auto& [typed, meant] : {std::pair<std::string_view, std::string_view>{"“", "\""},
                                       {"”", "\""},
                                       {"„", "\""},
                                       {"‘", "'"},
                                       {"’", "'"},
                                       {"\u00A0", " "}}) {
        for (std::size_t at = guess.find(typed); at != std::string::npos; at = guess.find(typed)) {
            guess.replace(at, typed.size(), meant);
        }
    }
    if (guess == line && guess.find_first_of("[{\"") == std::string::npos) {
        std::ranges::replace(guess, ',', '.');
    }
    return guess == line ? "" : guess;
}

/// The parser says what it met; this guesses what the writer meant.
std::string_view cure_for(std::string_view line, std::string_view description) {
    const auto has = [&](std::string_view piece) { return line.find(piece) != line.npos; };
    if (description.find("utf-8") != description.npos) {
        return "save the file as UTF-8";
    }
    if (description.find("redefine") != description.npos) {
        return "write each key and each [table] once";
    }
    if (has("“") || has("”") || has("„") || has("‘") || has("’")) {
        return "use straight quotes (\"), not curly ones";
    }
    if (has("\u00A0")) {
        return "use plain spaces, not no-break ones";
    }
    if (description.find("escape") != description.npos) {
        return "write / in a path, not \\";
    }
    const auto digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (std::size_t i = 1; i + 1 < line.size() && !has("["); ++i) {
        if (line[i] == ',' && digit(line[i - 1]) && digit(line[i + 1])) {
            return "write decimals with a point, and no thousands separator";
        }
    }
    return R"(write TOML: [kind.id], then lines such as mass_kg = 0.3 or name = "Flint")";
}

} // namespace

Node parse_toml(std::string text, const Path& path, Problems& problems) {
    constexpr int most_errors = 20;
    const auto file = std::make_shared<const std::string>(path.string());
    int blamed = 0;
    for (int errors = 0; errors < most_errors; ++errors) {
        try {
            refuse_long_lines(text, file);
            return convert(toml::parse(text), file, 0);
        } catch (const toml::parse_error& error) {
            const int number = static_cast<int>(error.source().begin.line);
            const auto [start, length] = line_of(text, number);
            const std::string line = text.substr(start, length);
            if (std::exchange(blamed, number) != number) {
                problems.add({file, number}, fmt::format("{}; {}", error.description(),
                                                         cure_for(line, error.description())));
            }
            // Under a broken heading, the keys go to a table that is then dropped.
            text.replace(start, length,
                         trimmed(line).starts_with('[') ? fmt::format("[{}.n{}]", dropped, number)
                                                        : mended(line));
        } catch (const Error& error) {
            problems.add(error.what());
            break;
        }
    }
    return {.place = {file}};
}

} // namespace ochre
