/// Walks any part of the state down to fixed-width values, through its `serialize` functions.
/// Saving, loading and hashing are the three things built on it, so they can't disagree.
#pragma once

#include "content/content.hpp"
#include "core/log.hpp"

#include <map>
#include <optional>
#include <variant>

namespace ochre {

/// `Ends` does the reading or writing. It has `loading`, and:
/// - `number(value)` and `bytes(data, size)`;
/// - `left()`, the most that may yet be read, which bounds every count before it is believed;
/// - `malformed()`, which throws, and `unknown(kind, id)`.
template <class Ends>
class Archive {
public:
    static constexpr bool loading = Ends::loading;

    /// `format` is that of the file being loaded.
    Archive(Ends& ends, const Content& content, std::uint32_t format = UINT32_MAX)
        : ends_(ends), content_(content), format_(format) {}

    template <class... Values>
    void operator()(Values&... values) {
        (walk(values), ...);
    }

    /// For a migration: false while loading a file from before that format.
    bool is_since(std::uint32_t format) const { return format_ >= format; }

    /// For `serialize` functions to check what they have loaded.
    void expect(bool holds) {
        if constexpr (loading) {
            if (!holds) {
                ends_.malformed();
            }
        }
    }

private:
    template <class Value>
    void walk(Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = small(value ? 1 : 0, 2) == 1;
        } else if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(small(static_cast<std::size_t>(value), names<Value>.size()));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            ends_.number(value);
        } else if constexpr (!std::is_empty_v<Value>) {
            value.serialize(*this);
        }
    }

    void walk(std::string& text) {
        text.resize(count(text.size()));
        ends_.bytes(text.data(), text.size());
    }

    template <class Entry>
    void walk(Id<Entry>& id) {
        std::string name = id ? content_[id].id : "";
        walk(name);
        if constexpr (loading) {
            id = content_.find<Entry>(name);
            if (!id && !name.empty()) {
                ends_.unknown(Entry::kind, name);
            }
        }
    }

    template <class Value>
    void walk(std::vector<Value>& values) {
        const std::size_t size = count(values.size());
        for (std::size_t i = 0; i < size; ++i) {
            // Growing one at a time keeps memory in step with what the input really holds.
            walk(loading ? values.emplace_back() : values[i]);
        }
    }

    template <class Map>
    requires requires { typename Map::mapped_type; }
    void walk(Map& values) {
        using Key = typename Map::key_type;
        const std::size_t size = count(values.size());
        auto entry = values.begin();
        for (std::size_t i = 0; i < size; ++i) {
            Key key = loading ? Key{} : entry->first;
            walk(key);
            walk(loading ? values[key] : entry++->second);
        }
    }

    template <class Value>
    void walk(std::optional<Value>& value) {
        if (small(value ? 1 : 0, 2) == 1) {
            walk(value ? *value : value.emplace());
        }
    }

    template <class... Cases>
    void walk(std::variant<Cases...>& value) {
        const std::size_t index = small(value.index(), sizeof...(Cases));
        if constexpr (loading) {
            value = std::array<std::variant<Cases...>, sizeof...(Cases)>{Cases{}...}.at(index);
        }
        std::visit([this](auto& held) { this->walk(held); }, value);
    }

    /// One of `choices`, as a byte.
    std::size_t small(std::size_t value, std::size_t choices) {
        auto byte = static_cast<std::uint8_t>(value);
        ends_.number(byte);
        expect(byte < choices);
        return byte;
    }

    std::size_t count(std::size_t size) {
        auto stored = static_cast<std::uint32_t>(size);
        ends_.number(stored);
        if constexpr (loading) {
            expect(stored <= ends_.left());
        }
        return stored;
    }

    Ends& ends_;
    const Content& content_;
    std::uint32_t format_;
};

/// Walks a value with ends that only read it. `serialize` serves loading too, so it isn't const.
template <class Ends, class Value>
void write_through(Ends& ends, const Content& content, const Value& value) {
    static_assert(!Ends::loading);
    Archive<Ends> archive(ends, content);
    archive(const_cast<Value&>(value));
}

} // namespace ochre
