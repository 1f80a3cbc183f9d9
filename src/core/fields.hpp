/// Walks a plain struct of up to five fields that has no code of its own for that.
#pragma once

#include <cstddef>
#include <type_traits>
#include <variant>

namespace ochre {

/// Stands for a field of any type, so that a struct's fields can be counted.
struct AnyField {
    template <class Value>
    operator Value() const;
};

template <class Struct, class... Fields>
constexpr std::size_t count_fields() {
    if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
        return count_fields<Struct, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

/// Calls `visit` on each field, in order.
template <class Struct>
void each_field(Struct& value, const auto& visit) {
    const auto each = [&](auto&... fields) { (visit(fields), ...); };
    if constexpr (count_fields<std::remove_const_t<Struct>>() == 1) {
        auto& [a] = value;
        each(a);
    } else if constexpr (count_fields<std::remove_const_t<Struct>>() == 2) {
        auto& [a, b] = value;
        each(a, b);
    } else if constexpr (count_fields<std::remove_const_t<Struct>>() == 3) {
        auto& [a, b, c] = value;
        each(a, b, c);
    } else if constexpr (count_fields<std::remove_const_t<Struct>>() == 4) {
        auto& [a, b, c, d] = value;
        each(a, b, c, d);
    } else if constexpr (!std::is_empty_v<Struct>) {
        auto& [a, b, c, d, e] = value;
        each(a, b, c, d, e);
    }
}

/// Makes the variant hold its case of that index, unless it does already.
template <class... Cases>
void choose_case(std::variant<Cases...>& value, std::size_t index) {
    std::size_t at = 0;
    if (index != value.index()) {
        ((at++ == index ? void(value.template emplace<Cases>()) : void()), ...);
    }
}

} // namespace ochre
