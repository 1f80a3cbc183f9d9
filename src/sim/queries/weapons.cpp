#include "sim/queries/weapons.hpp"

#include "sim/queries/inventory.hpp"

namespace ochre {
namespace {

ItemId best_by(const Content& content, const Person& person, const auto& worth) {
    ItemId best;
    double most = 0;
    for (const Lot& lot : person.carried) {
        if (const double value = worth(content[lot.item]); value > most) {
            most = value;
            best = lot.item;
        }
    }
    return best;
}

} // namespace

ItemId best_weapon(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) { return item.blow.damage; });
}

double missile_harm(const Content& content, const Item& weapon) {
    const Item& missile = missile_of(content, weapon);
    return missile.mass_kg * weapon.throw_speed_m_s * weapon.throw_speed_m_s / 2 *
           harm_per_j(missile.missile.edge);
}

ItemId best_missile(const Content& content, const Person& person) {
    return best_by(content, person, [&](const Item& item) {
        return !item.shoots || count_of(person, item.shoots) > 0 ? missile_harm(content, item) : 0;
    });
}

ItemId weapon_in_hand(const Content& content, const Person& person) {
    return person.wielded && count_of(person, person.wielded) > 0 ? person.wielded
                                                                  : best_weapon(content, person);
}

ItemId missile_in_hand(const Content& content, const Person& person) {
    if (!person.wielded || count_of(person, person.wielded) == 0) {
        return best_missile(content, person);
    }
    const Item& chosen = content[person.wielded];
    return chosen.throw_speed_m_s > 0 && (!chosen.shoots || count_of(person, chosen.shoots) > 0)
               ? person.wielded
               : ItemId{};
}

ItemId next_weapon(const Content& content, const Person& person) {
    const auto& carried = person.carried;
    const auto held = std::ranges::find(carried, weapon_in_hand(content, person), &Lot::item);
    const std::size_t after = held == carried.end() ? 0 : held - carried.begin() + 1;
    for (std::size_t step = 0; step < carried.size(); ++step) {
        if (const ItemId item = carried[(after + step) % carried.size()].item;
            content[item].is_weapon() && (held == carried.end() || item != held->item)) {
            return item;
        }
    }
    return weapon_in_hand(content, person);
}

ItemId hunting_weapon(const Content& content) {
    ItemId best;
    double most = 0;
    for (const ItemId item : content.recipes.kept) {
        if (const double harm = missile_harm(content, content[item]);
            harm > most && !content[item].shoots) {
            best = item;
            most = harm;
        }
    }
    return best;
}

} // namespace ochre
