/// What the season, the year and people's own presence take from the land's yield.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Against the usual: the fat on game there today.
double fat_of_game(const World& world, Vec2 place);
/// Whether the plot's plant has a crop this year.
bool bears(const World& world, Cell plot, const Feature& feature);
/// Multiplies the luck of fishing there.
inline double fishing_luck(const World& world, Vec2 place) {
    return world.frost_at(place).is_frozen() ? world.balance.leanness.under_ice : 1;
}

inline bool goes_hungry(const World& world, const Band& band) {
    return band.policy.lean_days >= world.balance.minds.lean_days;
}

double days_of(const World& world, const Unrest& unrest);
/// How far from a place big game keeps, on average, for the people who have been there.
double game_keeps_off_m(const World& world, Vec2 place);
/// Whether the herd of a range has left its home for that, or for a happening.
bool keeps_away(const World& world, const RangeKey& key, Vec2 home);

} // namespace ochre
