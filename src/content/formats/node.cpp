#include "content/formats/node.hpp"

#include "core/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ochre {
namespace {

void edit_list(Node& list, const Node* added, const Node* removed) {
    const auto holds = [](const Node* words, const Node& word) {
        return words != nullptr && std::ranges::count(words->children, word.text, &Node::text) > 0;
    };
    std::erase_if(list.children, [&](const Node& word) { return holds(removed, word); });
    for (const Node& word : added != nullptr ? added->children : std::vector<Node>()) {
        if (!holds(&list, word)) {
            list.children.push_back(word);
        }
    }
}

/// The list that `edit` makes of a value; or, of an edit, the one that does both.
Node edited(const Node& old, const Node& edit) {
    if (old.is_list_edit()) {
        Node both{.key = edit.key, .place = edit.place};
        for (const auto& [key, opposite] : {std::pair{"add", "remove"}, {"remove", "add"}}) {
            const Node* had = old.find(key);
            both.children.push_back(had != nullptr ? *had
                                                   : Node{.type = Node::Type::list, .key = key});
            edit_list(both.children.back(), edit.find(key), edit.find(opposite));
        }
        return both;
    }
    Node list{.type = Node::Type::list, .key = edit.key, .place = edit.place};
    list.children = old.type == Node::Type::text ? std::vector{old} : old.children;
    edit_list(list, edit.find("add"), edit.find("remove"));
    return list;
}

} // namespace

std::string Place::text() const {
    return fmt::format("{}:{}", file ? *file : "", line);
}

void Problems::add(const Place& place, std::string_view complaint) {
    add(fmt::format("{}: {}", place.text(), complaint));
}

void Problems::add(std::string line) {
    constexpr std::size_t most_problems = 200;
    // One bad value is met again in each entry that is `like` its own.
    if (seen_.insert(line).second) {
        lines_.push_back(std::move(line));
    }
    if (lines_.size() == most_problems) {
        lines_.emplace_back("There are more problems; mend these first.");
        throw_if_any();
    }
}

void Problems::warn(const Place& place, std::string_view complaint) {
    if (std::string line = fmt::format("{}: {}", place.text(), complaint);
        seen_.insert(line).second) {
        warnings_.push_back(std::move(line));
    }
}

void Problems::throw_if_any() const {
    if (!lines_.empty()) {
        throw Error(fmt::format("{}", fmt::join(lines_, "\n")));
    }
}

const Node* Node::find(std::string_view child) const {
    const auto found = std::ranges::lower_bound(children, child, std::less<>{}, &Node::key);
    return found != children.end() && found->key == child ? &*found : nullptr;
}

std::vector<std::string> Node::keys() const {
    std::vector<std::string> all(children.size());
    std::ranges::transform(children, all.begin(), &Node::key);
    return all;
}

bool Node::is_list_edit() const {
    return type == Type::table && !children.empty() &&
           std::ranges::all_of(children, [](const Node& words) {
               return (words.key == "add" || words.key == "remove") && words.type == Type::list &&
                      std::ranges::count(words.children, Type::text, &Node::type) ==
                          std::ssize(words.children);
           });
}

void Node::settle_edits() {
    for (Node& child : children) {
        if (child.is_list_edit()) {
            child = edited({.type = Type::list}, child);
        } else if (child.type == Type::table) {
            child.settle_edits();
        }
    }
}

bool Node::has_value_of(const Node& other) const {
    return type == other.type && flag == other.flag && number == other.number &&
           text == other.text && std::ranges::equal(children, other.children, &Node::has_value_of);
}

void Node::patch(const Node& other) {
    if (other.is_list_edit() && (type == Type::list || type == Type::text || is_list_edit())) {
        *this = edited(*this, other);
        return;
    }
    if (type != Type::table || other.type != Type::table) {
        *this = other;
        return;
    }
    place = other.place;
    for (const Node& change : other.children) {
        const auto slot = std::ranges::lower_bound(children, change.key, {}, &Node::key);
        if (slot != children.end() && slot->key == change.key) {
            slot->patch(change);
        } else {
            children.insert(slot, change);
        }
    }
}

const Node* find_at(const Node& table, std::span<const std::string> path) {
    const Node* node = &table;
    for (const std::string& key : path) {
        node = node != nullptr && node->type == Node::Type::table ? node->find(key) : nullptr;
    }
    return node;
}

KeyPath below(KeyPath path, std::string key) {
    path.push_back(std::move(key));
    return path;
}

Node flag_node(bool flag) {
    return {.type = Node::Type::flag, .flag = flag};
}

Node number_node(double number) {
    return {.type = Node::Type::number, .number = number};
}

Node text_node(std::string text) {
    return {.type = Node::Type::text, .text = std::move(text)};
}

Node list_node(const std::vector<double>& numbers) {
    Node list{.type = Node::Type::list};
    std::ranges::transform(numbers, std::back_inserter(list.children), number_node);
    return list;
}

Node list_node(const std::vector<std::string>& texts) {
    Node list{.type = Node::Type::list};
    std::ranges::transform(texts, std::back_inserter(list.children), text_node);
    return list;
}

std::vector<double> numbers_in(const Node& node) {
    std::vector<double> numbers(node.type == Node::Type::number ? 1 : 0, node.number);
    std::ranges::transform(node.children, std::back_inserter(numbers), &Node::number);
    return numbers;
}

std::vector<std::string> texts_in(const Node& node) {
    std::vector<std::string> texts(node.type == Node::Type::text ? 1 : 0, node.text);
    std::ranges::transform(node.children, std::back_inserter(texts), &Node::text);
    return texts;
}

Node nested(std::span<const std::string> path, Node value) {
    for (; !path.empty(); path = path.first(path.size() - 1)) {
        value.key = path.back();
        Node table{.place = value.place};
        table.children.push_back(std::move(value));
        value = std::move(table);
    }
    return value;
}

} // namespace ochre
