/// How long what a band has would last against the season ahead, if it got no more. It goes by what
/// anyone could count, and by the usual weather at the camp: never by the weather to come.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// How one member is dressed for the cold.
struct Dressing {
    EntityId person;
    /// The coldest that it can feel before they lose heat, sitting.
    double warm_to_c = 0;
    /// The garment that will wear out first, if any does, and in how long.
    ItemId first_to_go;
    double goes_in_days = 0;
};

struct Outlook {
    /// The spell of frost that is on or is next. None in a land that has none.
    int frost_in_days = 0;
    int frost_days = 0;
    /// How its worst, or else the year's, usually feels in a breeze.
    double worst_feels_c = 0;

    double kcal_a_day = 0;
    /// What is in packs, in stores and piles at the camp and on kills near it, eaten in the order
    /// that it spoils.
    double food_days = 0;
    /// Of that food, the share that would spoil uneaten even so.
    double spoils = 0;
    /// And the share that is protein.
    double lean = 0;
    /// What of it is neither drying nor still on a carcass, and its weight.
    double ready_days = 0;
    double ready_kg = 0;
    /// How long after that the leanest member's fat would last.
    double fat_days = 0;
    /// For one fire.
    double fuel_nights = 0;
    /// The worst dressed first.
    std::vector<Dressing> dress;
};

/// Food is counted for no longer than this.
inline constexpr int longest_outlook_days = 365;

Outlook outlook_of(const World& world, EntityId band);

/// What the band has left in its stores at a place.
double cached_kcal(const World& world, EntityId band, Vec2 place);

} // namespace ochre
