/// Where herds are, what they hunt, and where they are at home.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline Vec2 place_of_herd(const World& world, const Herd& herd) {
    return world.place_of(herd.members.front());
}
inline bool is_young(const World& world, EntityId animal) {
    return world.now < world.animals[animal].grown_at;
}
/// The radius of the circle that its members keep to.
double spread_of(const Species& species, std::size_t members);

Vec2 middle_of(const World& world, const Herd& herd);
/// The member nearest to a place.
Nearest<EntityId> nearest_member(const World& world, const Herd& herd, Vec2 place);

bool preys_on(const Species& hunter, const Species& prey);

/// Worth a spear, and unlikely to turn on the hunter.
bool is_game(const Content& content, const Species& species);

/// A hunter that is large, and takes large prey.
bool is_fierce(const Content& content, const Species& species);

/// The species that the seed puts in the cave, or none. A home has none.
SpeciesId occupant_of(const World& world, const Cave& cave);

/// The cave in which the herd is at home, if any.
const Cave* den_of(const World& world, const Herd& herd);

/// The one nearest to a place, if any is within `within_m`; blood before all else.
const Sign* sign_near(const World& world, Vec2 place, double within_m);

/// One that charges does so at anything that comes on within this distance.
inline double presses_m(const Species& species) {
    return std::clamp(0.25 * species.notices_m, 8.0, 18.0);
}

} // namespace ochre
