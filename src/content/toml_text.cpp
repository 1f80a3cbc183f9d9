#include "content/toml_text.hpp"

#include "content/mod_folders.hpp"
#include "core/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ranges>

namespace ochre {
namespace {

using Keys = std::span<const std::string>;

/// A heading, or a key with its value. The rest are offsets in the text.
struct Statement {
    bool is_heading = false;
    /// From the top of the file.
    KeyPath path;
    /// How many of those keys come from the heading above.
    std::size_t inherited = 0;
    /// Whole lines.
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t key_start = 0;
    std::size_t key_end = 0;
    std::size_t value_start = 0;
    std::size_t value_end = 0;
};

bool leads_to(Keys start, Keys path) {
    return start.size() <= path.size() && std::ranges::equal(start, path.first(start.size()));
}

std::optional<Node> parsed(const std::string& text) {
    Problems problems;
    Node root = parse_toml(text, "", problems);
    return problems.lines().empty() ? std::optional(std::move(root)) : std::nullopt;
}

std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char mark = text[at];
    const std::size_t marks = text.substr(at, 3) == std::string(3, mark) ? 3 : 1;
    for (at += marks; at < text.size() && text.substr(at, marks) != std::string(marks, mark);
         ++at) {
        at += mark == '"' && text[at] == '\\' ? 1 : 0;
    }
    // A long string may end in quotes of its own.
    return std::min(text.size(), marks == 3 ? text.find_first_not_of(mark, at) : at + 1);
}

/// Just past the last letter before any of `stops`, outside all strings and brackets.
std::size_t end_before(std::string_view text, std::size_t at, std::string_view stops) {
    std::size_t end = at;
    for (int depth = 0; at < text.size() && (depth > 0 || stops.find(text[at]) == stops.npos);) {
        const char letter = text[at];
        if (letter == '#') {
            at = text.find('\n', at);
            continue;
        }
        depth +=
            (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        at = letter == '"' || letter == '\'' ? end_of_string(text, at) : at + 1;
        end = letter == ' ' || letter == '\t' ? end : at;
    }
    return end;
}

KeyPath keys_of(const std::string& dotted) {
    KeyPath keys;
    const Node root = parsed(dotted + " = 0").value_or(Node());
    for (const Node* node = &root; !node->children.empty(); node = &node->children.front()) {
        keys.push_back(node->children.front().key);
    }
    return keys;
}

std::vector<Statement> statements_of(const std::string& text) {
    const auto next_line = [&](std::size_t at) {
        return std::min(text.find('\n', at), text.size() - 1) + 1;
    };
    std::vector<Statement> all;
    KeyPath heading;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t first = text.find_first_not_of(" \t", start);
        if (first == std::string::npos || text[first] == '\n' || text[first] == '#') {
            start = next_line(start);
            continue;
        }
        Statement one{.is_heading = text[first] == '[', .start = start};
        one.key_start = text.find_first_not_of('[', first);
        one.key_end = one.value_start = one.value_end = end_before(text, one.key_start, "=]\n");
        const KeyPath keys = keys_of(text.substr(one.key_start, one.key_end - one.key_start));
        if (one.is_heading) {
            one.path = heading = keys;
        } else {
            one.inherited = heading.size();
            one.path = heading;
            one.path.insert(one.path.end(), keys.begin(), keys.end());
            one.value_start = text.find_first_not_of(" \t=", one.key_end);
            one.value_end = end_before(text, one.value_start, "#\n");
        }
        start = one.end = next_line(one.value_end);
        all.push_back(std::move(one));
    }
    return all;
}

void erase_at(Node& table, Keys path) {
    const auto child = std::ranges::find(table.children, path.front(), &Node::key);
    if (child != table.children.end() && path.size() == 1) {
        table.children.erase(child);
    } else if (child != table.children.end()) {
        erase_at(*child, path.subspan(1));
    }
}

/// If the path leads into a table in braces, writes that again as `change` leaves it.
std::optional<std::string> rewritten(std::string text, Keys path, const auto& change) {
    for (const Statement& one : statements_of(text)) {
        if (!one.is_heading && one.path.size() < path.size() && leads_to(one.path, path)) {
            const std::size_t length = one.value_end - one.value_start;
            const Node root =
                parsed("v = " + text.substr(one.value_start, length)).value_or(Node());
            Node table = root.children.empty() ? Node() : root.children.front();
            change(table, path.subspan(one.path.size()));
            return text.replace(one.value_start, length, toml_of(table));
        }
    }
    return std::nullopt;
}

std::string in_quotes(std::string_view text) {
    std::string written = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') {
            written += {'\\', letter == '\n' ? 'n' : letter};
        } else if ((letter >= 0 && letter < ' ') || letter == 127) {
            written += fmt::format("\\u{:04X}", static_cast<int>(letter));
        } else {
            written += letter;
        }
    }
    return written + '"';
}

/// Each way of adding a key, the most natural first. TOML allows only some in a given file.
std::vector<std::string> ways_to_add(const std::string& text, Keys path, const Node& value) {
    const auto line = [&](std::size_t depth) {
        return fmt::format("{} = {}\n", toml_of(path.subspan(depth)), toml_of(value));
    };
    // One that belongs to no entry must come before any heading.
    if (path.size() < 2) {
        const std::vector<Statement> all = statements_of(text);
        const auto heading = std::ranges::find_if(all, &Statement::is_heading);
        return {std::string(text).insert(heading == all.begin() ? 0 : std::prev(heading)->end,
                                         line(0))};
    }
    std::map<std::size_t, std::size_t, std::greater<>> ends_by_depth;
    for (const Statement& one : statements_of(text)) {
        const Keys heading = Keys(one.path).first(one.is_heading ? one.path.size() : one.inherited);
        if (heading.size() < path.size() && leads_to(heading, path) &&
            leads_to(path.first(2), one.path)) {
            ends_by_depth[heading.size()] = one.end;
        }
    }
    const auto appended = [&](std::size_t depth) {
        return fmt::format("{}{}[{}]\n{}", text, text.empty() ? "" : "\n",
                           toml_of(path.first(depth)), depth < path.size() ? line(depth) : "");
    };
    std::vector<std::string> ways;
    if (value.type == Node::Type::table && value.children.empty()) {
        ways.push_back(appended(path.size()));
    }
    for (const auto& [depth, end] : ends_by_depth) {
        ways.push_back(std::string(text).insert(end, line(depth)));
    }
    ways.push_back(appended(2));
    ways.push_back(appended(std::max<std::size_t>(2, path.size() - 1)));
    return ways;
}

} // namespace

std::string toml_of(const Node& value) {
    std::vector<std::string> parts;
    parts.reserve(value.children.size());
    for (const Node& child : value.children) {
        parts.push_back(
            (value.type == Node::Type::table ? toml_of(Keys(&child.key, 1)) + " = " : "") +
            toml_of(child));
    }
    switch (value.type) {
    case Node::Type::table:
        return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
    case Node::Type::list:
        return fmt::format("[{}]", fmt::join(parts, ", "));
    case Node::Type::flag:
        return value.flag ? "true" : "false";
    case Node::Type::number:
        return fmt::format("{}", value.number);
    default:
        return in_quotes(value.text);
    }
}

std::string toml_of(Keys keys) {
    std::string dotted;
    for (const std::string& key : keys) {
        dotted.append(dotted.empty() ? "" : ".").append(is_plain_id(key) ? key : in_quotes(key));
    }
    return dotted;
}

std::string with_value(const std::string& text, const KeyPath& path, const Node& value) {
    for (const Statement& one : statements_of(text)) {
        if (!one.is_heading && one.path == path) {
            return std::string(text).replace(one.value_start, one.value_end - one.value_start,
                                             toml_of(value));
        }
    }
    if (auto changed = rewritten(text, path, [&](Node& table, Keys rest) {
            erase_at(table, rest);
            table.patch(nested(rest, value));
        })) {
        return std::move(*changed);
    }
    std::string rest = without(text, path);
    rest += rest.empty() || rest.ends_with('\n') ? "" : "\n";
    for (const std::string& way : ways_to_add(rest, path, value)) {
        if (parsed(way)) {
            return way;
        }
    }
    throw Error(
        fmt::format("{} can't be written into this file; set it in a text editor", toml_of(path)));
}

std::string without(const std::string& text, const KeyPath& path) {
    std::string rest = rewritten(text, path, erase_at).value_or(text);
    const std::vector<Statement> all = statements_of(rest);
    for (const Statement& one : std::views::reverse(all)) {
        if (leads_to(path, one.path)) {
            const std::size_t blank =
                one.is_heading && one.start > 1 && rest.compare(one.start - 2, 2, "\n\n") == 0 ? 1
                                                                                               : 0;
            rest.erase(one.start - blank, one.end - one.start + blank);
        }
    }
    return rest;
}

std::string with_key(const std::string& text, const KeyPath& path, const std::string& key) {
    std::string changed = rewritten(text, path, [&](Node& table, Keys rest) {
                              if (const Node* found = find_at(table, rest)) {
                                  const Node moved = nested(rest.first(rest.size() - 1),
                                                            nested(Keys(&key, 1), *found));
                                  erase_at(table, rest);
                                  table.patch(moved);
                              }
                          }).value_or(text);
    std::vector<Statement> all = statements_of(changed);
    for (Statement& one : std::views::reverse(all)) {
        if (leads_to(path, one.path) && one.inherited < path.size()) {
            one.path[path.size() - 1] = key;
            changed.replace(one.key_start, one.key_end - one.key_start,
                            toml_of(Keys(one.path).subspan(one.inherited)));
        }
    }
    return changed;
}

} // namespace ochre
