#include "sim/people/inventory.hpp"

namespace ochre {
namespace {

ItemId best_by(const Content& content, const Person& person, double (*worth)(const Item&)) {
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

ItemId best_missile(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) {
        return item.throw_speed_m_s > 0 ? item.throw_damage : 0;
    });
}

ItemId best_garment(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) { return item.warms_k; });
}

ItemId best_food(const Content& content, const Person& person) {
    return best_by(content, person, [](const Item& item) { return item.food; });
}

} // namespace ochre
