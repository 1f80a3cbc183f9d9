/// The words for an enum's values, as mods, scripts and reports spell them. An enum joins by
/// declaring `constexpr auto names_of(TheEnum)` beside itself, listing them in order from 0.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace ochre {

template <class... Words>
constexpr auto words(Words... each) {
    return std::array<std::string_view, sizeof...(Words)>{each...};
}

template <class Enum>
inline constexpr auto names = names_of(Enum{});

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr auto all_of() {
    std::array<Enum, names<Enum>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view word) {
    for (const Enum value : all_of<Enum>()) {
        if (name_of(value) == word) {
            return value;
        }
    }
    return std::nullopt;
}

/// One `Value` for each value of an enum.
template <class Enum, class Value>
struct ForEach {
    std::array<Value, names<Enum>.size()> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const {
        return values[static_cast<std::size_t>(key)];
    }
    friend bool operator==(const ForEach&, const ForEach&) = default;

    void serialize(auto& archive) {
        for (Value& value : values) {
            archive(value);
        }
    }
};

/// A table's rows by their keys. It compiles only if each value of the enum has just one row.
template <class Row, std::size_t count, class Enum>
consteval ForEach<Enum, Row> one_for_each(const std::array<Row, count>& rows, Enum Row::*key) {
    static_assert(count == names<Enum>.size(), "the table needs a row for each value");
    ForEach<Enum, Row> table;
    ForEach<Enum, bool> seen;
    for (const Row& row : rows) {
        if (std::exchange(seen[row.*key], true)) {
            throw std::logic_error("a value has two rows");
        }
        table[row.*key] = row;
    }
    return table;
}

} // namespace ochre
