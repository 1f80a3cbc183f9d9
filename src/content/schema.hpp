/// Each kind's `describe` as plain data, for the editor's forms and the reference pages.
#pragma once

#include "content/formats/node.hpp"
#include "content/kinds/form.hpp"

#include <functional>
#include <map>

namespace ochre {

struct FieldSpec {
    enum class Type : std::uint8_t {
        flag,
        whole,
        number,
        numbers,
        text,
        prose,
        texts,
        file,
        colour,
        stacks,
        group,
        option,
        options,
        link,
        links
    };

    /// `any_key` where the modder chooses the keys.
    std::string key;
    std::string help;
    bool required = false;
    Type type = Type::group;
    Limits limits;
    /// Of a list of numbers.
    Limits count;
    /// The words to choose from, or a file's endings.
    std::vector<std::string> words;
    /// What a link leads to.
    std::string kind;
    /// What holds if no mod sets it.
    Node usual;
    std::vector<FieldSpec> children;

    static constexpr std::string_view any_key = "*";

    bool is_open() const { return !children.empty() && children.front().key == any_key; }
    /// None if there is no such key.
    const FieldSpec* find(std::string_view child) const;
    /// As its key spells it; empty for none.
    std::string_view unit() const;
    /// Its type and range, in words.
    std::string range() const;
};

/// By kind.
const std::map<std::string, FieldSpec>& schemas();
FieldSpec manifest_schema();

using FieldVisit = std::function<void(const FieldSpec&, const Node&, const KeyPath&)>;
/// Visits each value of the table that is no group, with the path to it.
void each_field(const FieldSpec& spec, const Node& table, const FieldVisit& visit,
                const KeyPath& from = {});

} // namespace ochre
