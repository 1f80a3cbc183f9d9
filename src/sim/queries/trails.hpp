/// What a tracker makes of the signs round them.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A point this near a trail is on it.
inline constexpr double on_trail_m = 2;

/// A range, which grows to three times itself with their skill.
double by_tracking(const World& world, EntityId person, double range_m);

/// The sign at a place that leads anywhere, if there is one; blood before tracks.
const Sign* trail_near(const World& world, Vec2 place, double within_m);
/// The point at which they would take up a trail: the newer of blood nearby and the tracks that
/// they have just found, or else any at their feet.
std::optional<Vec2> trail_at_hand(const World& world, EntityId person);
/// Whether their band came on tracks within the last minute.
bool has_just_found_tracks(const World& world, EntityId person);
/// One who has a fresh kill at hand doesn't want to be led off after the rest.
bool is_by_a_kill(const World& world, EntityId person);
/// The end of the freshest part of it that they can see, if any.
std::optional<Vec2> further_on_trail(const World& world, EntityId person, const Trail& trail);
/// The carcass that it has led them to; or the animal, once they could walk no nearer unnoticed.
EntityId end_of_trail(const World& world, EntityId person, const Trail& trail);

/// Whether the wind carries a scent from the one place to about the other.
bool is_upwind(const World& world, Vec2 from, Vec2 of);

} // namespace ochre
