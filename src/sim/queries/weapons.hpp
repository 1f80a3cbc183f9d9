/// Which of the things that a person carries they fight with.
#pragma once

#include "content/content.hpp"
#include "sim/state/person.hpp"

namespace ochre {

/// What flies when this is thrown or shot.
inline const Item& missile_of(const Content& content, const Item& weapon) {
    return content[weapon.shoots ? weapon.shoots : content.id_of(weapon)];
}
/// From a throw or a shot that nothing slows or turns.
double missile_harm(const Content& content, const Item& weapon);

/// Each gives none if nothing carried will serve.
ItemId best_weapon(const Content& content, const Person& person);
ItemId best_missile(const Content& content, const Person& person);
/// What they have chosen, or else their best: to strike with; and to throw, or shoot with.
ItemId weapon_in_hand(const Content& content, const Person& person);
ItemId missile_in_hand(const Content& content, const Person& person);
/// The one after that in hand.
ItemId next_weapon(const Content& content, const Person& person);

/// The hardest-hitting missile among the items that people keep.
ItemId hunting_weapon(const Content& content);

/// Health taken for each joule that gets through the hide.
constexpr double harm_per_j(Edge edge) {
    return ForEach<Edge, double>{{0.14, 0.36, 0.5, 1.25}}[edge];
}

} // namespace ochre
