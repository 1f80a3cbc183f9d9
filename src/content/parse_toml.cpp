#include "content/node.hpp"
#include "core/error.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace ochre {
namespace {

using FileName = std::shared_ptr<const std::string>;

constexpr int deepest = 16;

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

std::string_view line_of(std::string_view text, int number) {
    for (int line = 1; line < number && text.find('\n') != std::string_view::npos; ++line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find('\n'));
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
    if (has("“") || has("”") || has("‘") || has("’")) {
        return "use straight quotes (\"), not curly ones";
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

std::optional<Node> parse_toml(const Path& path, Problems& problems) {
    const auto file = std::make_shared<const std::string>(path.string());
    std::string text;
    try {
        text = read_text(path);
        return convert(toml::parse(text), file, 0);
    } catch (const toml::parse_error& error) {
        const int line = static_cast<int>(error.source().begin.line);
        problems.add({file, line}, fmt::format("{}; {}", error.description(),
                                               cure_for(line_of(text, line), error.description())));
    } catch (const Error& error) {
        problems.add(error.what());
    }
    return std::nullopt;
}

} // namespace ochre
