/// How far a band can go in a day, and how much it can take along.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Its slowest member sets it: a child, an elder, one who is hurt or heavily laden.
double days_march_m(const World& world, const Band& band);
inline bool is_days_march_done(const World& world, const Band& band) {
    return !band.journey.boat && band.journey.today_m >= days_march_m(world, band);
}

/// What a person would take on a move, with all that they have on them.
double move_load_kg(const World& world, EntityId person);
/// In hours of work for each kilogram, by which things are packed or left.
double worth_for_weight(const World& world, ItemId item);
/// The journey that the band broke off, as this member would go on with it; or none.
std::optional<Itinerary> what_is_left(const World& world, EntityId leader);

} // namespace ochre
