#include "sim/checks/audit.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// As a `Ledger`, but quick to fill from nothing.
struct Count : Audit::Stock {
    void credit(const Stack& stack) { items[stack.item.index] += stack.count; }
    void credit(SpeciesId species, std::int64_t count = 1) { animals[species.index] += count; }
    void credit_all(const auto& stacks) {
        for (const auto& each : stacks) {
            items[each.item.index] += each.count;
        }
    }
};

Audit::Stock count_stock(const World& world) {
    Count stock;
    stock.items.resize(world.content.all<Item>().entries.size());
    stock.animals.resize(world.content.all<Species>().entries.size());
    for (const auto& row : world.people) {
        stock.credit_all(row.component.carried);
    }
    for (const auto& row : world.stores) {
        stock.credit_all(row.component.lots);
    }
    for (const auto& row : world.loose) {
        stock.credit(row.component.lot.stack());
    }
    for (const auto& row : world.carcasses) {
        stock.credit_all(row.component.left);
    }
    for (const auto& row : world.bands) {
        stock.credit_all(row.component.goods);
        for (const Absentee& absentee : row.component.absent) {
            stock.credit_all(absentee.person.carried);
        }
        for (const StructureOutline& kept : row.component.folded) {
            stock.credit_all(kept.store.lots);
        }
    }
    for (const auto& [id, animal] : world.animals) {
        stock.credit(world.creatures[id].species);
        stock.credit_all(animal.lodged);
    }
    for (const auto& [key, range] : world.ranges) {
        stock.credit(key.species, std::ssize(range.beasts));
    }
    return {std::move(stock.items), std::move(stock.animals)};
}

Audit::Stock less_books(Audit::Stock stock, const Ledger& books) {
    for (const auto& [item, count] : books.items) {
        stock.items[item.index] -= count;
    }
    for (const auto& [species, count] : books.animals) {
        stock.animals[species.index] -= count;
    }
    return stock;
}

std::string complaint(std::string_view kind, std::string_view id, std::int64_t surplus) {
    return fmt::format("{}.{} is not conserved: {} {}", kind, id, std::abs(surplus),
                       surplus > 0 ? "came from nowhere" : "vanished");
}

} // namespace

Audit::Audit(const World& world) : opening_(less_books(count_stock(world), world.ledger)) {}

std::vector<std::string> Audit::discrepancies(const World& world) {
    const Stock stock = count_stock(world);
    const Stock before = std::exchange(opening_, less_books(stock, world.ledger));
    std::vector<std::string> found;
    for (std::size_t i = 0; i < stock.items.size(); ++i) {
        const std::int64_t surplus = opening_.items[i] - before.items[i];
        // What doesn't fit in the largest stack is lost by rule.
        const bool overflowed = surplus < 0 && stock.items[i] - surplus > largest_stack;
        if (surplus != 0 && !overflowed) {
            found.push_back(
                complaint(Item::kind, world.content.all<Item>().entries[i].id, surplus));
        }
    }
    for (std::size_t i = 0; i < stock.animals.size(); ++i) {
        if (const std::int64_t surplus = opening_.animals[i] - before.animals[i]; surplus != 0) {
            found.push_back(
                complaint(Species::kind, world.content.all<Species>().entries[i].id, surplus));
        }
    }
    return found;
}

} // namespace ochre
