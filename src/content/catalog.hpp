#pragma once

#include "core/ids.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ochre {

/// Every entry of one kind, in order of their string ids.
template <class Entry>
struct Catalog {
    std::vector<Entry> entries;

    const Entry& operator[](Id<Entry> id) const { return entries[id.index]; }
    auto begin() const { return entries.begin(); }
    auto end() const { return entries.end(); }

    /// For an entry that stands in this catalog.
    Id<Entry> id_of(const Entry& entry) const {
        return {static_cast<std::uint32_t>(&entry - entries.data())};
    }

    /// The entry with this string id, or none.
    Id<Entry> find(std::string_view id) const {
        const auto found = std::ranges::lower_bound(entries, id, std::less<>{}, &Entry::id);
        return found != end() && found->id == id ? id_of(*found) : Id<Entry>{};
    }

    std::vector<std::string> ids() const {
        std::vector<std::string> all;
        all.reserve(entries.size());
        for (const Entry& entry : entries) {
            all.push_back(entry.id);
        }
        return all;
    }
};

} // namespace ochre
