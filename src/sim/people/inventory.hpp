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

/// Each gives none if nothing carried will serve.
ItemId tool_with(const Content& content, const Person& person, TagId tag);
ItemId best_weapon(const Content& content, const Person& person);
ItemId best_missile(const Content& content, const Person& person);
ItemId best_garment(const Content& content, const Person& person);
ItemId best_food(const Content& content, const Person& person);

} // namespace ochre
