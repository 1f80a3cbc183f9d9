/// The schema. Each kind has one `describe` function that shows its fields to a `Form`: key,
/// help, type and range. One form fills an entry from mod files and checks it, another writes it
/// as JSON. A field that the files leave out keeps its initialiser.
#pragma once

#include "content/kinds/values.hpp"
#include "core/geometry.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "core/time.hpp"

#include <functional>
#include <map>
#include <span>
#include <string>

namespace ochre {

struct Field {
    std::string_view key;
    std::string_view help;
    bool required = false;
};

inline constexpr bool required = true;

struct Limits {
    double low = 0;
    double high = 0;
};

using Endings = std::initializer_list<std::string_view>;
using ReadFile = std::function<void(const Path&)>;

class Form {
public:
    virtual ~Form() = default;

    virtual void flag(const Field& field, bool& value) = 0;
    virtual void whole(const Field& field, int& value, Limits limits) = 0;
    virtual void number(const Field& field, double& value, Limits limits) = 0;
    virtual void numbers(const Field& field, std::vector<double>& values, Limits count,
                         Limits limits) = 0;
    virtual void text(const Field& field, std::string& value) = 0;
    virtual void texts(const Field& field, std::vector<std::string>& values) = 0;
    /// Text that a player reads, and that a mod may therefore translate.
    virtual void prose(const Field& field, std::string& value) { text(field, value); }
    /// `endings` are in lower case, with their dots. When mods are loaded, `read` is called on the
    /// file that was found, and any `Error` that it throws is reported.
    virtual void file(const Field& field, Asset& value, Endings /*endings*/,
                      const ReadFile& /*read*/) {
        text(field, value.name);
    }
    virtual void colour(const Field& field, Colour& value) = 0;
    /// A table of item ids and how many of each.
    virtual void stacks(const Field& field, std::vector<Stack>& values) = 0;
    /// A table inside this one, whose fields `inside` describes.
    virtual void group(const Field& field, const std::function<void(Form&)>& inside) = 0;
    /// A rule that ties fields together. `key` is where the complaint points.
    virtual void require(bool holds, std::string_view key, std::string_view complaint) = 0;

    /// The same for what is only worth a warning.
    virtual void advise(std::string_view /*key*/, std::string_view /*complaint*/) {}

    /// A number of `unit`s.
    void span(const Field& field, Turns& value, Turns unit, Limits limits) {
        double amount = ratio(value, unit);
        number(field, amount, limits);
        value = span_of(amount, unit);
    }

    /// `[x, y, z]`.
    void point(const Field& field, Vec3& value, Limits limits) {
        std::vector<double> parts{value.x, value.y, value.z};
        numbers(field, parts, {3, 3}, limits);
        value = {parts[0], parts[1], parts[2]};
    }

    template <class Enum>
    void choice(const Field& field, Enum& value) {
        auto index = static_cast<std::size_t>(value);
        option(field, index, names<Enum>);
        value = static_cast<Enum>(index);
    }

    /// A list of words, each of which sets its flag.
    template <class Enum>
    void choices(const Field& field, ForEach<Enum, bool>& chosen) {
        std::vector<std::string> listed;
        for (const Enum value : all_of<Enum>()) {
            if (chosen[value]) {
                listed.emplace_back(name_of(value));
            }
        }
        options(field, listed, names<Enum>);
        for (const std::string& word : listed) {
            if (const std::optional<Enum> value = named<Enum>(word)) {
                chosen[*value] = true;
            } else {
                require(false, field.key,
                        "there is no '" + word + "'; " +
                            suggestion(word, {names<Enum>.begin(), names<Enum>.end()}));
            }
        }
    }

    template <class Entry>
    void reference(const Field& field, Id<Entry>& value) {
        link(field, Entry::kind, value.index);
    }

    template <class Entry>
    void references(const Field& field, std::vector<Id<Entry>>& values) {
        std::vector<std::uint32_t> indices(values.size());
        std::ranges::transform(values, indices.begin(), &Id<Entry>::index);
        links(field, Entry::kind, indices);
        values.resize(indices.size());
        std::ranges::transform(indices, values.begin(), [](auto i) { return Id<Entry>{i}; });
    }

    /// A table inside this one that has a `describe` of its own.
    template <class Record>
    void record(const Field& field, Record& value) {
        group(field, [&](Form& inner) { describe(inner, value); });
    }

    /// Every key of this table, where the modder chooses the keys.
    template <class Value, class Each>
    void each_key(std::map<std::string, Value>& values, const Each& each) {
        std::vector<std::string> known;
        known.reserve(values.size());
        for (const auto& entry : values) {
            known.push_back(entry.first);
        }
        for (const std::string& key : keys(std::move(known))) {
            each(Field{key}, values[key]);
        }
    }

    /// A table of records, under names that the modder chooses.
    template <class Record>
    void records(const Field& field, std::map<std::string, Record>& values) {
        group(field, [&](Form& inner) {
            inner.each_key(values, [&](const Field& key, Record& one) { inner.record(key, one); });
        });
    }

protected:
    virtual void options(const Field& field, std::vector<std::string>& chosen,
                         std::span<const std::string_view> /*all*/) {
        texts(field, chosen);
    }
    virtual void option(const Field& field, std::size_t& index,
                        std::span<const std::string_view> options) = 0;
    virtual void link(const Field& field, std::string_view kind, std::uint32_t& index) = 0;
    virtual void links(const Field& field, std::string_view kind,
                       std::vector<std::uint32_t>& indices) = 0;
    /// The keys to visit, given those that the entry holds already.
    virtual std::vector<std::string> keys(std::vector<std::string> known) = 0;
};

} // namespace ochre
