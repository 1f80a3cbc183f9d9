/// What a body can make of a food. It can use only so much protein in a day, so lean meat alone
/// doesn't feed it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// In grown people's appetites, with any infants that they feed.
double mouths_of(const World& world, const Life& life);

/// Of one, if it were eaten now.
double usable_kcal(const World& world, const Person& person, const Item& food);
/// Whether much of it would go to waste for being lean.
inline bool is_sick_of(const World& world, const Person& person, const Item& food) {
    return usable_kcal(world, person, food) < 0.8 * food.kcal;
}

inline bool is_wholesome(const Item& item) {
    return item.kcal > 0 && item.risk.chance == 0;
}
/// As it is, or once it is cooked by itself.
bool is_food(const Content& content, ItemId item);
/// Whether it is worth saving for a leaner time.
inline bool keeps_well(const Item& food) {
    return food.keeps_days == 0 || food.keeps_days >= 25;
}

/// Of what they carry that is safe and would not go to waste, that which spoils soonest.
ItemId best_food(const World& world, const Person& person);

} // namespace ochre
