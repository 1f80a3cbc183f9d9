#include "sim/people/inventory.hpp"
#include "sim/creatures/wounds.hpp"

namespace ochre {
namespace {

ItemId best_by(const Content& content, const Person& person, const auto& worth) {
    ItemId best;
    double most = 0;
    for (const Stack& stack : person.carried) {
        if (const double value = worth(content[stack.item]); value > most) {
            most = value;
            best = stack.item;
        }
    }
    return best;
}

} // namespace

int count_of(const Person& person, ItemId item) {
    const auto stack = std::ranges::find(person.carried, item, &Stack::item);
    return stack != person.carried.end() ? stack->count : 0;
}

void give(Person& person, Stack stack) {
    const auto held = std::ranges::find(person.carried, stack.item, &Stack::item);
    if (held == person.carried.end()) {
        person.carried.push_back(stack);
    } else {
        held->count = std::min(largest_stack, held->count + stack.count);
    }
}

bool take(Person& person, Stack stack) {
    const auto held = std::ranges::find(person.carried, stack.item, &Stack::item);
    if (held == person.carried.end() || held->count < stack.count) {
        return false;
    }
    held->count -= stack.count;
    if (held->count == 0) {
        person.carried.erase(held);
    }
    return true;
}

ItemId tool_with(const Content& content, const Person& person, TagId tag) {
    const auto tool = std::ranges::find_if(person.carried, [&](const Stack& stack) {
        return contains(content[stack.item].tags, tag);
    });
    return tool != person.carried.end() ? tool->item : ItemId{};
}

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
    const auto held = std::ranges::find(carried, weapon_in_hand(content, person), &Stack::item);
    const std::size_t after = held == carried.end() ? 0 : held - carried.begin() + 1;
    for (std::size_t step = 0; step < carried.size(); ++step) {
        if (const ItemId item = carried[(after + step) % carried.size()].item;
            is_weapon(content[item])) {
            return item;
        }
    }
    return {};
}

ItemId best_garment(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) { return item.warms_k; });
}

ItemId best_food(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) { return item.food; });
}

} // namespace ochre
