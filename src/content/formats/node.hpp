/// Mod data before it has a schema: a tree of values, each of which knows where it was written.
#pragma once

#include "core/files.hpp"

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace ochre {

struct Place {
    std::shared_ptr<const std::string> file;
    int line = 1;

    /// "path:line".
    std::string text() const;
};

/// What is wrong with the mods, gathered so that one pass reports it all.
class Problems {
public:
    /// `complaint` reads "what is wrong; what would be right". After very many, it throws them.
    void add(const Place& place, std::string_view complaint);
    void add(std::string line);
    /// Throws one `Error` with a line for each problem, if there are any.
    void throw_if_any() const;
    const std::vector<std::string>& lines() const { return lines_; }
    /// Of what works, but is likely a mistake.
    void warn(const Place& place, std::string_view complaint);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::vector<std::string> lines_;
    std::vector<std::string> warnings_;
    std::set<std::string> seen_;
};

struct Node {
    enum class Type : std::uint8_t { table, list, flag, number, text, date };

    Type type = Type::table;
    /// Its key in the table that holds it.
    std::string key;
    Place place;
    bool flag = false;
    double number = 0;
    std::string text;
    /// A list's values, or a table's in order of key.
    std::vector<Node> children;

    const Node* find(std::string_view child) const;
    std::vector<std::string> keys() const;

    /// Takes on the values that `other` names, and keeps the rest. A list is replaced whole, unless
    /// `other` is an edit of it.
    void patch(const Node& other);
    /// Whether it is a table of `add` and `remove`, which are lists of words.
    bool is_list_edit() const;
    /// Makes lists of the edits that have met none.
    void settle_edits();
    /// Wherever the two were written.
    bool has_value_of(const Node& other) const;
};

/// Keys that lead from a table down to a value.
using KeyPath = std::vector<std::string>;

KeyPath below(KeyPath path, std::string key);

Node flag_node(bool flag);
Node number_node(double number);
Node text_node(std::string text);
Node list_node(const std::vector<double>& numbers);
Node list_node(const std::vector<std::string>& texts);
/// A list's values; a lone value counts as a list of one.
std::vector<double> numbers_in(const Node& node);
std::vector<std::string> texts_in(const Node& node);
/// Tables that lead down the path to the value.
Node nested(std::span<const std::string> path, Node value);

/// None if there is nothing there.
const Node* find_at(const Node& table, std::span<const std::string> path);

/// Each syntax error is a problem. Its line is mended or left out, so that the rest is read.
Node parse_toml(std::string text, const Path& path, Problems& problems);

} // namespace ochre
