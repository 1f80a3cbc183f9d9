/// The books of a world. Each rule that brings items or animals into it, or takes them out, enters
/// that here, and whatever merely moves them enters nothing. `Audit` holds a count against the
/// books. They are no part of the state, and no rule reads them.
#pragma once

#include "content/kinds/values.hpp"
#include "core/log.hpp"

#include <boost/container/flat_map.hpp>
#include <cstdint>

namespace ochre {

struct Ledger {
    /// What has come in less what has gone out, since the world was made or loaded.
    boost::container::flat_map<ItemId, std::int64_t> items;
    boost::container::flat_map<SpeciesId, std::int64_t> animals;

    void credit(const Stack& stack) { items[stack.item] += stack.count; }
    void debit(const Stack& stack) { items[stack.item] -= stack.count; }
    void credit(SpeciesId species, std::int64_t count = 1) { animals[species] += count; }
    void debit(SpeciesId species, std::int64_t count = 1) { animals[species] -= count; }

    /// For stacks or lots.
    void credit_all(const auto& stacks) {
        for (const auto& each : stacks) {
            items[each.item] += each.count;
        }
    }
    void debit_all(const auto& stacks) {
        for (const auto& each : stacks) {
            items[each.item] -= each.count;
        }
    }
};

} // namespace ochre
