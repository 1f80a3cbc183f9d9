/// What a person carries.
#pragma once

#include "content/content.hpp"
#include "sim/people/person.hpp"

namespace ochre {

inline constexpr int largest_stack = 1'000'000;

inline bool is_sound(const Stack& stack) {
    return stack.item && stack.count > 0 && stack.count <= largest_stack;
}

int count_of(const Person& person, ItemId item);
void give(Person& person, Stack stack);
/// All or nothing.
bool take(Person& person, Stack stack);

inline bool is_weapon(const Item& item) {
    return item.blow.damage > 0 || item.throw_speed_m_s > 0;
}
/// What flies when this is thrown or shot.
inline const Item& missile_of(const Content& content, const Item& weapon) {
    return content[weapon.shoots ? weapon.shoots : content.id_of(weapon)];
}
/// From a throw or a shot that nothing slows or turns.
double missile_harm(const Content& content, const Item& weapon);

/// Each gives none if nothing carried will serve.
ItemId tool_with(const Content& content, const Person& person, TagId tag);
ItemId best_weapon(const Content& content, const Person& person);
ItemId best_missile(const Content& content, const Person& person);
/// What they have chosen, or else their best: to strike with; and to throw, or shoot with.
ItemId weapon_in_hand(const Content& content, const Person& person);
ItemId missile_in_hand(const Content& content, const Person& person);
/// The one after that in hand.
ItemId next_weapon(const Content& content, const Person& person);
ItemId best_garment(const Content& content, const Person& person);
ItemId best_food(const Content& content, const Person& person);

} // namespace ochre
