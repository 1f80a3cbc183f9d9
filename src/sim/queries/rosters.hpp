/// Who belongs to a band, and who plays it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Those who are alive and in the world, as a list of its own.
std::vector<EntityId> living_members(const World& world, EntityId band);
std::vector<std::string> names_of_living(const Chronicle& chronicle);
/// The living member who is next to be played: one whom nobody plays, and a grown one, if it can
/// be.
EntityId heir_of(const World& world, EntityId band);

/// None if the seat is empty.
EntityId person_in_seat(const State& state, std::int32_t seat);
/// Whom the band's news is about: its first player, or else its first member in the world.
EntityId head_of(const World& world, EntityId band);
/// Whether any of its players is in that mode.
bool has_player_in(const World& world, EntityId band, Mode mode);
std::vector<EntityId> played_bands(const World& world);
/// The nearest living member of a band that is played.
Nearest<EntityId> nearest_played(const World& world, Vec2 place, double within_m);
/// One member of each group of the band that is within hail of one another.
std::vector<EntityId> parties_of(const World& world, EntityId band);

/// Whether any band has claimed the region's cave.
bool is_anyones_home(const World& world, Cell region);

/// Whether any member but `except` is at work on the thing, or on their way to it.
bool is_seen_to(const World& world, const Band& band, EntityId thing, EntityId except = {});

} // namespace ochre
