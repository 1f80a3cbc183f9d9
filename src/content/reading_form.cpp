#include "content/reading_form.hpp"

#include "content/kinds/things.hpp"
#include "core/text.hpp"

#include "content/formats/assets.hpp"
#include "core/error.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

using NodeType = Node::Type;

std::string_view in_words(NodeType type) {
    constexpr auto all =
        words("a table", "a list", "true or false", "a number", "text in quotes", "a date");
    return all.at(static_cast<std::size_t>(type));
}

} // namespace

std::optional<std::uint32_t> Known::index_of(std::string_view kind, const std::string& id) const {
    const std::vector<std::string>& all = ids.find(kind)->second;
    const auto moved = renamed.empty() ? renamed.end() : renamed.find({std::string(kind), id});
    const std::string& wanted = moved != renamed.end() ? moved->second : id;
    const auto found = std::ranges::lower_bound(all, wanted);
    return found != all.end() && *found == wanted
               ? std::optional(static_cast<std::uint32_t>(found - all.begin()))
               : std::nullopt;
}

std::string Known::complaint(std::string_view kind, const std::string& id) const {
    return fmt::format("there is no {} '{}'; {}", kind, id, suggestion(id, ids.find(kind)->second));
}

ReadingForm::ReadingForm(const Node& table, const Known& known, Problems& problems)
    : table_(table), known_(known), problems_(problems) {}

void ReadingForm::finish() {
    std::ranges::sort(asked_);
    for (const Node& child : table_.children) {
        if (!std::ranges::binary_search(asked_, child.key)) {
            complain(child.place,
                     fmt::format("unknown key '{}'; {}", child.key, suggestion(child.key, asked_)));
        }
    }
}

void ReadingForm::flag(const Field& field, bool& value) {
    if (const Node* node = take(field, NodeType::flag)) {
        value = node->flag;
    }
}

void ReadingForm::whole(const Field& field, int& value, Limits limits) {
    const Node* node = take(field);
    if (node == nullptr || !is_within(*node, limits, field.key)) {
        return;
    }
    if (node->number == std::floor(node->number)) {
        value = static_cast<int>(node->number);
    } else {
        complain(node->place,
                 fmt::format("{} is {}; write a whole number", field.key, node->number));
    }
}

void ReadingForm::number(const Field& field, double& value, Limits limits) {
    if (const Node* node = take(field); node != nullptr && is_within(*node, limits, field.key)) {
        value = node->number;
    }
}

void ReadingForm::numbers(const Field& field, std::vector<double>& values, Limits count,
                          Limits limits) {
    const Node* holder = nullptr;
    const auto list = take_list(field, holder);
    if (holder == nullptr) {
        return;
    }
    const auto size = static_cast<double>(list.size());
    if (size < count.low || size > count.high) {
        const std::string wanted = count.low == count.high
                                       ? fmt::format("{}", count.low)
                                       : fmt::format("{} to {}", count.low, count.high);
        complain(holder->place,
                 fmt::format("{} has {} numbers; give {}", field.key, list.size(), wanted));
    } else if (std::ranges::all_of(
                   list, [&](const Node& node) { return is_within(node, limits, field.key); })) {
        values.resize(list.size());
        std::ranges::transform(list, values.begin(), &Node::number);
    }
}

void ReadingForm::text(const Field& field, std::string& value) {
    if (const Node* node = take(field, NodeType::text)) {
        value = node->text;
    }
}

void ReadingForm::texts(const Field& field, std::vector<std::string>& values) {
    const Node* holder = nullptr;
    for (const Node& node : take_list(field, holder)) {
        if (is(node, NodeType::text, field.key)) {
            values.push_back(node.text);
        }
    }
}

void ReadingForm::file(const Field& field, Asset& value, Endings endings, const ReadFile& read) {
    const Node* node = take(field, NodeType::text);
    if (node == nullptr || (node->text.empty() && !field.required)) {
        return;
    }
    const std::string& name = node->text;
    const std::optional<Path> path = find_asset(known_.folders, name);
    if (leads_outside(name)) {
        complain(
            node->place,
            fmt::format(
                "'{}' leads out of the mod; copy the file in, and name it from the mod's folder",
                name));
    } else if (std::ranges::find(endings, lower_case(Path(name).extension().string())) ==
               endings.end()) {
        complain(node->place, fmt::format("{} can't be '{}'; name a {} file", field.key, name,
                                          fmt::join(endings, " or ")));
    } else if (!path) {
        complain(node->place,
                 fmt::format("no mod has a file '{}'; name it from the mod's folder", name));
    } else {
        value = {name, *path};
        try {
            if (read) {
                read(*path);
            }
        } catch (const Error& error) {
            // A complaint about a line of that file stands alone.
            const std::string_view said = error.what();
            const std::size_t colon = said.find(':');
            const bool has_line = colon + 1 < said.size() &&
                                  std::isdigit(static_cast<unsigned char>(said[colon + 1])) != 0;
            faulty_ = true;
            has_line ? problems_.add(error.what()) : problems_.add(node->place, said);
        }
    }
}

void ReadingForm::colour(const Field& field, Colour& value) {
    const Node* node = take(field, NodeType::text);
    if (node == nullptr) {
        return;
    }
    const std::string& hex = node->text;
    if (hex.size() != 7 || hex[0] != '#' ||
        hex.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
        complain(node->place,
                 fmt::format(R"({} is "{}"; write a colour such as "#c8782a")", field.key, hex));
        return;
    }
    const auto byte = [&](std::size_t at) {
        return static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16));
    };
    value = {byte(1), byte(3), byte(5)};
}

void ReadingForm::stacks(const Field& field, std::vector<Stack>& values) {
    const Node* table = take(field, NodeType::table);
    if (table == nullptr) {
        return;
    }
    ReadingForm counts(*table, known_, problems_);
    for (const Node& child : table->children) {
        int count = 0;
        counts.whole({child.key}, count, {0, 10000});
        // A count under an item's new id replaces one under its old id.
        const auto moved = known_.renamed.find({std::string(Item::kind), child.key});
        if (moved != known_.renamed.end() && table->find(moved->second) != nullptr) {
            continue;
        }
        // A count of 0 is how a patch takes an item out.
        if (const auto item = index_of(Item::kind, child.key, child.place); item && count > 0) {
            values.push_back({ItemId{*item}, count});
        }
    }
}

void ReadingForm::group(const Field& field, const std::function<void(Form&)>& inside) {
    if (const Node* table = take(field, NodeType::table)) {
        ReadingForm inner(*table, known_, problems_);
        inside(inner);
        inner.finish();
    }
}

void ReadingForm::require(bool holds, std::string_view key, std::string_view complaint) {
    // After a bad value, a broken rule is most likely its echo.
    if (!holds && !faulty_) {
        const Node* node = table_.find(key);
        problems_.add(node != nullptr ? node->place : table_.place, complaint);
    }
}

void ReadingForm::advise(std::string_view key, std::string_view complaint) {
    const Node* node = table_.find(key);
    problems_.warn(node != nullptr ? node->place : table_.place, complaint);
}

void ReadingForm::option(const Field& field, std::size_t& index,
                         std::span<const std::string_view> options) {
    const Node* node = take(field, NodeType::text);
    if (node == nullptr) {
        return;
    }
    if (const auto found = std::ranges::find(options, node->text); found != options.end()) {
        index = static_cast<std::size_t>(found - options.begin());
    } else {
        complain(node->place,
                 fmt::format("{} can't be '{}'; {}", field.key, node->text,
                             suggestion(node->text, {options.begin(), options.end()})));
    }
}

void ReadingForm::link(const Field& field, std::string_view kind, std::uint32_t& index) {
    // An empty id is how a patch takes a reference out.
    const Node* node = take(field, NodeType::text);
    if (node != nullptr && (field.required || !node->text.empty())) {
        index = index_of(kind, node->text, node->place).value_or(index);
    }
}

void ReadingForm::links(const Field& field, std::string_view kind,
                        std::vector<std::uint32_t>& indices) {
    const Node* holder = nullptr;
    for (const Node& node : take_list(field, holder)) {
        if (!is(node, NodeType::text, field.key)) {
            continue;
        }
        if (const auto index = index_of(kind, node.text, node.place)) {
            indices.push_back(*index);
        }
    }
}

std::vector<std::string> ReadingForm::keys(std::vector<std::string> /*known*/) {
    return table_.keys();
}

const Node* ReadingForm::take(const Field& field) {
    asked_.emplace_back(field.key);
    const Node* node = table_.find(field.key);
    if (node == nullptr && field.required) {
        complain(table_.place, fmt::format("'{}' has no {}; add a line '{} = ...'", table_.key,
                                           field.key, field.key));
    }
    return node;
}

const Node* ReadingForm::take(const Field& field, NodeType type) {
    const Node* node = take(field);
    return node != nullptr && is(*node, type, field.key) ? node : nullptr;
}

std::span<const Node> ReadingForm::take_list(const Field& field, const Node*& holder) {
    holder = take(field);
    if (holder == nullptr) {
        return {};
    }
    return holder->type == NodeType::list ? std::span<const Node>(holder->children)
                                          : std::span<const Node>(holder, 1);
}

bool ReadingForm::is(const Node& node, NodeType type, std::string_view key) {
    if (node.type != type) {
        complain(node.place, fmt::format("{} is {}; it should be {}", key, in_words(node.type),
                                         in_words(type)));
    }
    return node.type == type;
}

bool ReadingForm::is_within(const Node& node, Limits limits, std::string_view key) {
    if (!is(node, NodeType::number, key)) {
        return false;
    }
    const bool within = node.number >= limits.low && node.number <= limits.high;
    if (!within) {
        complain(node.place, fmt::format("{} is {}; it should be from {} to {}", key, node.number,
                                         limits.low, limits.high));
    }
    return within;
}

std::optional<std::uint32_t> ReadingForm::index_of(std::string_view kind, const std::string& id,
                                                   const Place& place) {
    const std::optional<std::uint32_t> index = known_.index_of(kind, id);
    if (!index) {
        complain(place, known_.complaint(kind, id));
    }
    return index;
}

void ReadingForm::complain(const Place& place, std::string_view complaint) {
    faulty_ = true;
    problems_.add(place, complaint);
}

} // namespace ochre
