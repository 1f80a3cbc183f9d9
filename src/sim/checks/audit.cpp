#include "sim/checks/audit.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

Ledger count_stock(const World& world) {
    Ledger stock;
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
    return stock;
}

Ledger less_books(Ledger stock, const Ledger& books) {
    for (const auto& [item, count] : books.items) {
        stock.items[item] -= count;
    }
    for (const auto& [species, count] : books.animals) {
        stock.animals[species] -= count;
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
    Ledger stock = count_stock(world);
    Ledger unexplained = less_books(stock, world.ledger);
    const Ledger strayed = less_books(unexplained, opening_);
    opening_ = std::move(unexplained);
    std::vector<std::string> found;
    for (const auto& [item, surplus] : strayed.items) {
        // What doesn't fit in the largest stack is lost by rule.
        const bool overflowed = surplus < 0 && stock.items[item] - surplus > largest_stack;
        if (surplus != 0 && !overflowed) {
            found.push_back(complaint(Item::kind, world.content[item].id, surplus));
        }
    }
    for (const auto& [species, surplus] : strayed.animals) {
        if (surplus != 0) {
            found.push_back(complaint(Species::kind, world.content[species].id, surplus));
        }
    }
    return found;
}

} // namespace ochre
